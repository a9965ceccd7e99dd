//! The time limit, and whether the judge was there to apply it.
//!
//! The judge learns what the program did only when it looks. SIGSTOP, or a busy machine, can hold
//! it up while the program runs on. Under a limit of 1 s, a judge that looks at 0.5 s, and next at
//! 4 s, may find a right answer, and can't tell when that came.

use std::time::{Duration, Instant};

/// How often the judge looks.
pub const TICK: Duration = Duration::from_millis(20);

/// How long after the limit an end, or a move, may first be seen.
const PRECISION: Duration = Duration::from_millis(100);

/// A judge that is this late was held up.
const HELD_UP: Duration = Duration::from_secs(1);

/// A full pipe holds at least this many bytes, unless the program has shrunk it to one page.
const FULL_PIPE: usize = 4096;

/// What the judge has seen so far: whether the program has ended, and the bytes on each stream.
#[derive(Clone, Copy, Default)]
pub struct Seen {
    pub has_ended: bool,
    pub stdout: usize,
    pub stderr: usize,
}

/// Each time is counted from `zero`. The program started between then and `started`.
pub struct Clock {
    zero: Instant,
    started: Duration,
    limit: Duration,
    seen: Seen,
    last_look: Duration,
    /// The last look that found the program's end, or more of its answer.
    last_news: Duration,
    /// Whether the program may have had to wait on a full pipe, while the judge was held up.
    made_it_wait: bool,
}

impl Clock {
    /// `zero` is an instant just before the program's start, and now is just after it.
    pub fn new(zero: Instant, limit: Duration) -> Self {
        let (started, seen, last_news) = (zero.elapsed(), Seen::default(), Duration::ZERO);
        Self { zero, started, limit, seen, last_look: started, last_news, made_it_wait: false }
    }

    pub fn left(&self) -> Duration {
        (self.started + self.limit).saturating_sub(self.zero.elapsed())
    }

    pub fn look(&mut self, at: Instant, seen: Seen) {
        let (now, before) = (at - self.zero, self.seen);
        if (seen.has_ended, seen.stdout) != (before.has_ended, before.stdout) {
            self.last_news = now;
        }
        let bytes = (seen.stdout - before.stdout).max(seen.stderr - before.stderr);
        self.made_it_wait |= now - self.last_look > HELD_UP && bytes >= FULL_PIPE;
        (self.seen, self.last_look) = (seen, now);
    }

    /// Whether what was seen is what the program would do in its time.
    pub fn can_tell(&self) -> bool {
        if self.made_it_wait && self.last_look >= self.limit {
            false
        } else if self.seen.has_ended {
            self.last_news <= self.limit + PRECISION
        } else {
            self.last_look <= self.limit + HELD_UP
        }
    }
}
