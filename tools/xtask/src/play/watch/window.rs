//! An emulator that cannot outlive the watcher.
//!
//! A keeper waits for a pipe from the watcher to close, as it does however the watcher ends, and
//! then ends the emulator and all that it has started. Nothing is ever ended by name.

use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result};

/// A running emulator. Dropping it ends the emulator, and waits until it has gone.
pub struct Window {
    pipe: Option<ChildStdin>,
    is_dropped: Arc<AtomicBool>,
    waiter: Option<JoinHandle<()>>,
}

/// How an emulator came to an end.
pub struct End {
    pub status: ExitStatus,
    /// Whether it was closed by the player or failed, and was not ended by the watcher.
    pub is_its_own: bool,
}

impl Window {
    /// Starts `emulator`, and calls `ended` when it has gone.
    pub fn open(emulator: &mut Command, ended: impl FnOnce(End) + Send + 'static) -> Result<Self> {
        let name = emulator.get_program().display().to_string();
        let (mut emulator, mut keeper) =
            start(emulator.stdin(Stdio::null())).with_context(|| format!("cannot start {name}"))?;
        let (pipe, is_dropped) = (keeper.stdin.take(), Arc::new(AtomicBool::new(false)));
        let was_dropped = Arc::clone(&is_dropped);
        let waiter = thread::spawn(move || {
            if let Ok(status) = emulator.wait() {
                let is_its_own = !was_dropped.load(Ordering::SeqCst);
                ended(End { status, is_its_own });
            }
            // Windows gives the emulator's number to no other process while it is held.
            thread::spawn(move || (keeper.wait(), emulator));
        });
        Ok(Self {
            pipe,
            is_dropped,
            waiter: Some(waiter),
        })
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.is_dropped.store(true, Ordering::SeqCst);
        self.pipe = None;
        self.waiter.take().map(JoinHandle::join);
    }
}

fn start_keeper(keeper: &mut Command) -> std::io::Result<Child> {
    keeper.stdin(Stdio::piped()).stdout(Stdio::null());
    keeper.stderr(Stdio::null()).spawn()
}

/// Starts the emulator and its keeper, in a process group of their own.
#[cfg(unix)]
fn start(emulator: &mut Command) -> std::io::Result<(Child, Child)> {
    use std::os::unix::process::CommandExt;
    // An emulator that is asked saves its card and its settings. DuckStation may need asking twice.
    const KEEPER: &str = "trap '' HUP TERM; read _; kill 0; sleep 1; kill 0; sleep 5; kill -9 0";
    let keeper = start_keeper(Command::new("sh").args(["-c", KEEPER]).process_group(0))?;
    Ok((emulator.process_group(keeper.id() as i32).spawn()?, keeper))
}

/// Starts the emulator, and a keeper that Ctrl+C does not reach.
#[cfg(windows)]
fn start(emulator: &mut Command) -> std::io::Result<(Child, Child)> {
    use std::os::windows::process::CommandExt;
    const OWN_GROUP_AND_NO_WINDOW: u32 = 0x0800_0200;
    let emulator = emulator.creation_flags(OWN_GROUP_AND_NO_WINDOW).spawn()?;
    let script = format!("/c set /p _= & taskkill /f /t /pid {}", emulator.id());
    let mut keeper = Command::new("cmd");
    keeper
        .raw_arg(script)
        .creation_flags(OWN_GROUP_AND_NO_WINDOW);
    Ok((emulator, start_keeper(&mut keeper)?))
}
