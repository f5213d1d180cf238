//! Works the sums out on the console, and leaves the answers in RAM.

#![cfg_attr(target_os = "psx", no_std, no_main)]

#[cfg(target_os = "psx")]
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
extern "C" fn work_out() -> ! {
    let write = |index: usize, word: i32| {
        // SAFETY: the program and its stack are both far from these addresses.
        unsafe {
            (specimens::ANSWERS_ADDRESS as *mut i32)
                .add(index)
                .write_volatile(word)
        }
    };
    let mut count = 0;
    for sum in specimens::sums() {
        count += 1;
        write(count, sum.answer);
    }
    write(0, count as i32);
    loop {
        core::hint::spin_loop();
    }
}

#[cfg(not(target_os = "psx"))]
fn main() {
    for sum in specimens::sums() {
        println!("{sum:?}");
    }
}
