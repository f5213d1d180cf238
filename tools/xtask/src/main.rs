//! The project's commands. Each verb has a file.

mod assets;
mod atlas;
mod build;
mod card;
mod check;
mod clippy;
mod link;
mod package;
mod play;
mod replay;
mod route;
mod shot;
mod soak;
mod test;

use std::io;
use std::process::ExitCode;

use clap::Parser;

/// Builds, plays and tests Hawser.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Verb {
    Check(check::Check),
    Build(build::Build),
    Play(play::Play),
    #[command(hide = true)]
    Drafts(play::Drafts),
    Package(package::Package),
    Test(test::Test),
    Soak(soak::Soak),
    Shot(shot::Shot),
    Replay(replay::Replay),
    Atlas(atlas::Atlas),
    Card(card::Card),
    Route(route::Route),
    Bench(bench::Bench),
    Profile(bench::Profile),
    Link(link::Link),
    Clippy(clippy::Clippy),
    Upload(serial::commands::Upload),
    Monitor(serial::commands::Monitor),
    Where(serial::commands::Where),
}

fn main() -> ExitCode {
    let outcome = match Verb::parse() {
        Verb::Check(verb) => verb.run(),
        Verb::Build(verb) => verb.run(),
        Verb::Play(verb) => verb.run(),
        Verb::Drafts(verb) => verb.run(),
        Verb::Package(verb) => verb.run(),
        Verb::Test(verb) => verb.run(),
        Verb::Soak(verb) => verb.run(),
        Verb::Shot(verb) => verb.run(),
        Verb::Replay(verb) => verb.run(),
        Verb::Atlas(verb) => verb.run(),
        Verb::Card(verb) => verb.run(),
        Verb::Route(verb) => verb.run(),
        Verb::Bench(verb) => verb.run(),
        Verb::Profile(verb) => verb.run(),
        Verb::Link(verb) => verb.run(),
        Verb::Clippy(verb) => verb.run(),
        Verb::Upload(verb) => verb.run(&mut io::stdout()),
        Verb::Monitor(verb) => verb.run(&mut io::stdout()),
        Verb::Where(verb) => verb.run(&mut io::stdout()),
    };
    if let Err(error) = &outcome {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

#[cfg(test)]
mod tests {
    use clap::error::ErrorKind;

    use super::*;

    #[test]
    fn an_argument_that_would_do_nothing_is_refused() {
        let parse = |line: &str| Verb::try_parse_from(format!("xtask {line}").split(' '));
        for (job, stray) in [
            ("route --prove --fresh", "yard"),
            ("route --check hulk", "--one-area"),
            ("route --remake --fresh", "--one-area"),
            ("route --remake --effort 2", "--film 9"),
            ("route --clumsy", "--everything"),
            ("route -o game.rec --everything", "--one-area"),
            ("route -o game.rec yard --one-area", "--film 9"),
            ("route --check hulk --film 9", "--everything"),
            ("play --emulator mednafen", "--port 9"),
            ("play --watch", "--example hello"),
            ("bench --check", "--room yard"),
            ("shot --vram", "--from 9"),
        ] {
            assert!(parse(job).is_ok(), "{job}");
            let refusal = parse(&format!("{job} {stray}")).err().map(|it| it.kind());
            assert_eq!(refusal, Some(ErrorKind::ArgumentConflict), "{job} {stray}");
        }
    }
}
