//! Works the sums out on the console, and leaves the answers in RAM.

#![cfg_attr(target_os = "psx", no_std, no_main)]
#![forbid(unsafe_code)]

#[cfg(target_os = "psx")]
console::bare_entry!(work_out);

#[cfg(target_os = "psx")]
fn work_out() -> ! {
    let answers = console::specimens::answers();
    let mut count = 0;
    for sum in specimens::sums() {
        count += 1;
        answers[count].write(sum.answer);
    }
    answers[0].write(count as i32);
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
