//! `cargo xtask test`

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{panic, thread};

use anyhow::{Context, Result, ensure};
use image::host::{self, cargo};
use image::{Build, install, python};

use crate::clippy::Clippy;
use crate::soak::Soak;

/// The linters, and the libraries of the painters and the composer.
const PYTHON_PACKAGES: [&str; 6] = [
    "ruff==0.17.8",
    "mypy==2.5.0",
    "numpy==2.4.6",
    "pillow==13.0.0",
    "scipy==1.17.1",
    "mido==1.3.3",
];
/// What the tests may emulate without `--full`: a few minutes of one core.
const FRAME_BUDGET: u64 = 40_000;
/// Beetle prints this eight times whenever it starts.
const EMULATOR_NOISE: &str = "unhandled setting";

/// Run the lints, the host tests and the emulator tests
#[derive(clap::Args)]
pub struct Test {
    /// Run the slow tests too: those marked #[ignore]
    #[arg(long)]
    full: bool,
}

impl Test {
    pub fn run(self) -> Result<()> {
        // Now, since a question would be lost among the output of the steps.
        install::all(&[
            install::BEETLE,
            install::CHROMIUM,
            install::FFMPEG,
            install::MEDNAFEN,
            install::NPM,
            install::PYTHON,
            install::UNZIP,
        ])?;
        if self.full {
            install::MIPS_GCC.obtain()?;
        }
        let for_the_host: [Step; 3] = [
            ("format", &|| host::run(&mut cargo("fmt --all --check"))),
            ("host lints", &|| {
                let clippy = "clippy --locked --workspace --all-targets -- -D warnings";
                host::run(&mut cargo(clippy))
            }),
            ("compiling the tests", &|| {
                host::run(&mut cargo("test --workspace --tests --no-run"))
            }),
        ];
        // Each of these keeps only one core busy, so they go on beside those.
        let beside: [Step; 4] = [
            ("console lints", &|| Clippy {}.run()),
            ("console build", &|| Build::new(None).map(drop)),
            ("Python lints and tests", &python_checks),
            ("JavaScript lints", &javascript_lints),
        ];
        let afterwards: [Step; 2] = [
            ("tests", &|| self.tests()),
            ("examples in the documentation", &|| {
                host::run(&mut cargo("test --workspace --doc"))
            }),
        ];
        let soak: Step = ("random play with overflow checks", &|| Soak::LONG.run());

        let mut verdicts = thread::scope(|scope| {
            let others = scope.spawn(|| beside.map(take));
            let mut verdicts = Vec::from(for_the_host.map(take));
            verdicts.extend(
                others
                    .join()
                    .unwrap_or_else(|cause| panic::resume_unwind(cause)),
            );
            verdicts
        });
        verdicts.extend(afterwards.map(take));
        verdicts.extend(self.full.then(|| take(soak)));
        eprintln!();
        verdicts.iter().for_each(|(_, line)| eprintln!("{line}"));
        let failures = verdicts.iter().filter(|(passed, _)| !passed).count();
        ensure!(
            failures == 0,
            "{failures} of {} steps failed",
            verdicts.len()
        );
        Ok(())
    }

    fn tests(&self) -> Result<()> {
        let tally = tempfile::NamedTempFile::new()?;
        let mut command = cargo("test --workspace --tests --no-fail-fast");
        if self.full {
            command.args(["--", "--include-ignored"]);
        }
        let mut child = command
            .env(rig::FRAME_TALLY, tally.path())
            .stderr(Stdio::piped())
            .spawn()?;
        for line in BufReader::new(child.stderr.take().context("cargo has no output")?).split(b'\n')
        {
            let line = String::from_utf8_lossy(&line?).into_owned();
            if !line.starts_with(EMULATOR_NOISE) {
                eprintln!("{line}");
            }
        }
        ensure!(child.wait()?.success(), "see above");

        let counts = host::read_text(tally.path())?;
        let frames = counts
            .lines()
            .map(str::parse::<u64>)
            .sum::<Result<u64, _>>()?;
        eprintln!(
            "{frames} frames were emulated, in {} runs.",
            counts.lines().count()
        );
        ensure!(
            self.full || frames <= FRAME_BUDGET,
            "{frames} frames is over the budget of {FRAME_BUDGET}; mark long tests #[ignore]"
        );
        Ok(())
    }
}

/// Something to check, and its name.
type Step<'a> = (&'a str, &'a (dyn Fn() -> Result<()> + Sync));

/// Runs a step, and returns whether it passed with its line of the summary.
fn take((name, step): Step) -> (bool, String) {
    eprintln!("\n== {name}");
    let (start, outcome) = (Instant::now(), step());
    let verdict = outcome
        .as_ref()
        .map_or_else(|error| format!("FAILED: {error:#}"), |()| "ok".into());
    (
        outcome.is_ok(),
        format!("{:>5} s  {name}: {verdict}", start.elapsed().as_secs()),
    )
}

fn python_checks() -> Result<()> {
    let python = python::with_packages(&PYTHON_PACKAGES)?;
    for tool in [
        "ruff check tools",
        "ruff format --check tools",
        "mypy",
        "unittest discover -s tools/ledger -t tools",
        "unittest discover -s tools/paint -t tools",
    ] {
        let mut command = Command::new(&python);
        host::run(
            command
                .current_dir(host::root())
                .arg("-m")
                .args(tool.split(' ')),
        )
        .context(tool)?;
    }
    Ok(())
}

/// ESLint, and TypeScript's check of the types in the comments.
fn javascript_lints() -> Result<()> {
    for arguments in [
        "ci --prefer-offline --ignore-scripts --no-audit --no-fund",
        "run lint",
    ] {
        let folder = host::root().join("tools/browser");
        host::run(
            Command::new(install::NPM.obtain()?)
                .current_dir(folder)
                .args(arguments.split(' ')),
        )?;
    }
    Ok(())
}
