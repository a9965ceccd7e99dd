//! A library that `tests/judge_program/signals.rs` preloads into the judge, to make a rare race
//! certain. Each thread lingers after its work is done, and the judge gets the signal `SIGNAL` just
//! after it has forked its program.

#![crate_type = "cdylib"]

use std::ffi::{CStr, c_char, c_void};
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::{env, mem, process, thread, time::Duration};

type Pointer = *mut c_void;
type Work = extern "C" fn(Pointer) -> Pointer;

unsafe extern "C" {
    fn dlsym(library: isize, name: *const c_char) -> Pointer;
    safe fn kill(process: u32, signal: i32) -> i32;
}

/// The C library's own function, whose type must be `Function`.
unsafe fn original<Function>(name: &CStr) -> Function {
    const RTLD_NEXT: isize = -1;
    unsafe { mem::transmute_copy(&dlsym(RTLD_NEXT, name.as_ptr())) }
}

#[unsafe(no_mangle)]
extern "C" fn fork() -> i32 {
    static FORKS: AtomicU8 = AtomicU8::new(0);
    // The first is the keeper.
    let is_the_program = FORKS.fetch_add(1, Relaxed) == 1;
    let child = unsafe { original::<extern "C" fn() -> i32>(c"fork")() };
    if is_the_program && child > 0 {
        kill(process::id(), env::var("SIGNAL").unwrap().parse().unwrap());
        // SIGQUIT ends the judge only once a thread has woken to take it.
        thread::sleep(Duration::from_millis(100));
    }
    child
}

#[unsafe(no_mangle)]
extern "C" fn pthread_create(id: Pointer, options: Pointer, work: Work, input: Pointer) -> i32 {
    type Create = extern "C" fn(Pointer, Pointer, Work, Pointer) -> i32;
    let both = Box::into_raw(Box::new((work, input))).cast();
    unsafe { original::<Create>(c"pthread_create")(id, options, work_and_linger, both) }
}

extern "C" fn work_and_linger(both: Pointer) -> Pointer {
    let (work, input) = *unsafe { Box::from_raw(both.cast::<(Work, Pointer)>()) };
    let result = work(input);
    thread::sleep(Duration::from_secs(1));
    result
}
