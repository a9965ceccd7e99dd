//! What a run leaves for the judge.

/// In bytes, for both streams together.
pub const MOST_OUTPUT: usize = 128_000_000;

pub struct Record {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub end: End,
}

pub enum End {
    Success,
    /// With the status in words, such as `exit status: 3`.
    Failure(String),
    OutOfTime,
    TooMuchOutput,
}
