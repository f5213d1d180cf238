//! The tools that come from Debian's packages, and the one way in which they are installed.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use crate::host::{self, find_program};

/// Something that a command needs on this computer.
#[derive(Clone, Copy)]
pub struct Tool {
    /// What to get, on a system without `apt-get`.
    name: &'static str,
    package: &'static str,
    find: fn() -> Option<PathBuf>,
}

/// The libretro core that the rig runs.
pub const BEETLE: Tool = Tool {
    name: "the libretro core Beetle PSX, named by HAWSER_CORE",
    package: "libretro-beetle-psx",
    find: || {
        let debian = format!("/usr/lib/{}-linux-gnu", env::consts::ARCH);
        let core = |folder: &str| Path::new(folder).join("libretro/mednafen_psx_libretro.so");
        let mut cores = [&debian, "/usr/lib", "/usr/lib64"].map(core).into_iter();
        let named = env::var_os("HAWSER_CORE").map(PathBuf::from);
        named.or_else(|| cores.find(|core| core.exists()))
    },
};
/// The browser that the page is tested in.
pub const CHROMIUM: Tool = Tool {
    name: "Chromium",
    package: "chromium-headless-shell",
    find: || find_program("chromium-headless-shell").or_else(|| find_program("chromium")),
};
/// An independent decoder of the sound compiler's output.
pub const FFMPEG: Tool = Tool {
    name: "ffmpeg",
    package: "ffmpeg",
    find: || find_program("ffmpeg"),
};
/// The emulator to play in, for those with no DuckStation.
pub const MEDNAFEN: Tool = Tool {
    name: "Mednafen (https://mednafen.github.io)",
    package: "mednafen",
    find: || find_program("mednafen"),
};
/// The C compiler that the sprite benchmark compares with.
pub const MIPS_GCC: Tool = Tool {
    name: "mipsel-linux-gnu-gcc",
    package: "gcc-mipsel-linux-gnu",
    find: || find_program("mipsel-linux-gnu-gcc"),
};
/// What fetches the browser's emulator and the page's linters.
pub const NPM: Tool = Tool {
    name: "npm, which comes with Node.js",
    package: "npm",
    find: || host::find_file(if cfg!(windows) { "npm.cmd" } else { "npm" }),
};
/// A Python that can make virtual environments.
pub const PYTHON: Tool = Tool {
    name: "Python 3.11 or later",
    package: "python3-venv",
    find: || {
        let python = find_program(if cfg!(windows) { "python" } else { "python3" })?;
        // Debian leaves this module out of its plain Python.
        host::capture(Command::new(&python).args(["-c", "import ensurepip"])).ok()?;
        Some(python)
    },
};
/// An independent reader of the package.
pub const UNZIP: Tool = Tool {
    name: "unzip",
    package: "unzip",
    find: || find_program("unzip"),
};

impl Tool {
    /// Where it is, once it has been installed if need be.
    pub fn obtain(self) -> Result<PathBuf> {
        all(&[self])?;
        (self.find)().with_context(|| format!("this needs {}", self.name))
    }
}

/// Installs those of `tools` that are missing, with at most one question.
pub fn all(tools: &[Tool]) -> Result<()> {
    let missing = || tools.iter().filter(|tool| (tool.find)().is_none());
    if missing().next().is_none() {
        return Ok(());
    }
    // Tests run side by side, and apt-get refuses to. Whoever had the lock may have done the job.
    let _lock = host::lock(&host::cache()?.join("apt.lock"))?;
    let (names, packages): (Vec<_>, Vec<_>) =
        missing().map(|tool| (tool.name, tool.package)).unzip();
    if packages.is_empty() {
        return Ok(());
    }
    if find_program("apt-get").is_none() {
        bail!("this needs {}", names.join("; "));
    }

    let by_hand = format!("sudo apt-get install {}", packages.join(" "));
    let Some(prefix) = User::here()?.leave(|| ask(&format!("Run `{by_hand}`?"))) else {
        bail!("this needs {}: run `{by_hand}`", names.join("; "));
    };
    eprintln!("Installing {}", packages.join(", "));
    let apt = |verb| {
        let mut command = Command::new(prefix[0]);
        command.args(&prefix[1..]);
        command.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", verb]);
        command
    };
    // This fails if any one source of packages is down, which need not be the one that matters.
    host::capture(&mut apt("update")).ok();
    let options = ["--yes", "--no-install-recommends"];
    host::capture(apt("install").args(options).args(&packages))
        .with_context(|| format!("`{by_hand}` failed"))?;
    Ok(())
}

/// Who is running the command.
#[derive(Clone, Copy)]
enum User {
    Root,
    Ci,
    AtTerminal,
    Absent,
}

impl User {
    fn here() -> Result<Self> {
        let is_ci = env::var("CI").is_ok_and(|value| !["", "0", "false"].contains(&&*value));
        Ok(if host::is_root()? {
            Self::Root
        } else if is_ci {
            Self::Ci
        } else if io::stdin().is_terminal() && io::stderr().is_terminal() {
            Self::AtTerminal
        } else {
            Self::Absent
        })
    }

    /// The words to put before a command that needs root, if it may be run at all.
    fn leave(self, agrees: impl FnOnce() -> bool) -> Option<&'static [&'static str]> {
        match self {
            Self::Root => Some(&["env"]),
            Self::Ci => Some(&["sudo", "--non-interactive", "env"]),
            Self::AtTerminal => agrees().then_some(&["sudo", "env"]),
            Self::Absent => None,
        }
    }
}

fn ask(question: &str) -> bool {
    let mut answer = String::new();
    // A test's `eprint!` is captured, and the question would never be seen.
    write!(io::stderr(), "{question} [y/N] ").is_ok()
        && io::stdin().read_line(&mut answer).is_ok()
        && ["y", "yes"].contains(&&*answer.trim().to_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sudo_runs_only_in_ci_or_after_a_yes() {
        let unasked = || -> bool { panic!("nobody is there to ask") };
        assert_eq!(User::Root.leave(unasked), Some(&["env"][..]));
        assert_eq!(User::Ci.leave(unasked).unwrap()[1], "--non-interactive");
        assert_eq!(User::Absent.leave(unasked), None);
        assert_eq!(User::AtTerminal.leave(|| false), None);
        assert_eq!(User::AtTerminal.leave(|| true).unwrap()[0], "sudo");
    }
}
