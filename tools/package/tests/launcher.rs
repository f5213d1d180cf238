//! The launchers, in a home folder of their own, with a stand-in for DuckStation.
//!
//! The Windows one is held to the same cases wherever PowerShell (`pwsh`) is on `PATH`.

#![cfg(target_os = "linux")]

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::PathBuf;
use std::process::Command;

use image::host;
use tempfile::TempDir;

const BIOS_SIZE: usize = 512 << 10;
/// A name that would break a script that was careless with its quotes.
const GAME: &str = "my [old] games; $x & é";
const STAND_IN: &str = "#!/bin/sh\nprintf '%s\\n' \"$@\" >\"$HOME/arguments\"\n";
const THEIR_SETTINGS: &str = "[Main]\r\nSetupWizardIncomplete = false\r\n\r\n\
                              [Pad1]\r\nCross = Keyboard/Z\r\n";

#[derive(Clone, Copy, Debug, PartialEq)]
enum System {
    Linux,
    Mac,
    Windows,
}

/// A user who has unpacked the zip.
struct Home {
    system: System,
    folder: TempDir,
}

/// One on each system, each with DuckStation where it lands by default.
fn homes() -> impl Iterator<Item = Home> {
    bare_homes().inspect(|home| home.install(home.program()))
}

fn bare_homes() -> impl Iterator<Item = Home> {
    let windows = host::find_program("pwsh").map(|_| System::Windows);
    let systems = [System::Linux, System::Mac].into_iter().chain(windows);
    systems.map(Home::new)
}

impl Home {
    fn new(system: System) -> Self {
        println!("on {system:?}");
        let folder = tempfile::Builder::new().prefix("a user").tempdir().unwrap();
        let home = Self { system, folder };
        for (name, bytes) in package::launcher::files().unwrap() {
            home.write(&format!("{GAME}/{name}"), bytes);
        }
        home.write(&format!("{GAME}/hawser.cue"), "");
        home.write(&format!("{GAME}/bootrom.bin"), vec![1; BIOS_SIZE]);
        // Only these are on PATH, so that a DuckStation of this computer's is never found.
        fs::create_dir(home.path("bin")).unwrap();
        for name in [
            "cat", "dirname", "find", "mkdir", "mv", "readlink", "rm", "sed",
        ] {
            let program = host::find_program(name).unwrap();
            symlink(program, home.path("bin").join(name)).unwrap();
        }
        let kernel = if system == System::Mac {
            "Darwin"
        } else {
            "Linux"
        };
        home.script("bin/uname", &format!("#!/bin/sh\necho {kernel}\n"));
        home
    }

    fn program(&self) -> &'static str {
        match self.system {
            System::Linux => "Downloads/DuckStation-x64.AppImage",
            System::Mac => "Applications/DuckStation.app/Contents/MacOS/DuckStation",
            System::Windows => {
                ".local/share/Programs/DuckStation/duckstation-qt-x64-ReleaseLTCG.exe"
            }
        }
    }

    /// A file in DuckStation's own folder.
    fn data(&self, name: &str) -> String {
        match self.system {
            System::Linux => format!(".local/share/duckstation/{name}"),
            System::Mac => format!("Library/Application Support/DuckStation/{name}"),
            System::Windows => format!(".local/share/DuckStation/{name}"),
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn text(&self, name: &str) -> String {
        host::read_text(&self.path(name)).unwrap()
    }

    fn script(&self, name: &str, text: &str) {
        self.write(name, text);
        fs::set_permissions(self.path(name), Permissions::from_mode(0o755)).unwrap();
    }

    fn install(&self, program: &str) {
        self.script(program, STAND_IN);
    }

    fn launcher(&self) -> Command {
        let (shell, script) = match self.system {
            System::Linux => ("sh", "play.sh"),
            System::Mac => ("sh", "play.command"),
            System::Windows => ("pwsh", "play.ps1"),
        };
        let mut command = Command::new(host::find_program(shell).unwrap());
        command.env_clear().current_dir(&self.folder);
        command.env("HOME", self.folder.path());
        command.env("PATH", self.path("bin"));
        if self.system == System::Windows {
            command.env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1");
            command.env("POWERSHELL_TELEMETRY_OPTOUT", "1");
            command.envs(std::env::vars_os().filter(|(name, _)| name == "DOTNET_ROOT"));
            command.args(["-NoProfile", "-File"]);
        }
        command.arg(self.path(GAME).join(script));
        command
    }

    /// Runs `launcher`, which must open the disc.
    fn play_by(&self, launcher: &mut Command) -> String {
        let printed = host::capture(launcher).unwrap();
        let disc = self.path(GAME).join("hawser.cue");
        let ending = format!("-batch\n--\n{}\n", disc.display());
        assert!(self.text("arguments").ends_with(&ending));
        fs::remove_file(self.path("arguments")).unwrap();
        printed
    }

    fn play(&self) -> String {
        self.play_by(&mut self.launcher())
    }

    fn has_our_rom_in(&self, folder: &str) -> bool {
        let found = fs::read(self.path(folder).join("hawser-bootrom.bin")).ok();
        found == fs::read(self.path(GAME).join("bootrom.bin")).ok()
    }

    fn assert_refused(&self, launcher: &mut Command, phrase: &str) {
        let error = host::capture(launcher).unwrap_err().to_string();
        assert!(error.contains(phrase), "{error}");
        assert!(!self.path(&self.data("")).exists());
    }
}

/// Every value of a key, read as DuckStation reads: sections of one name are one section.
fn values<'a>(settings: &'a str, section: &str, key: &str) -> Vec<&'a str> {
    let mut current = "";
    let value = |line: &'a str| {
        current = line
            .strip_prefix('[')
            .map_or(current, |name| name.trim_end_matches(']'));
        let (name, value) = line.split_once('=')?;
        (current == section && name.trim() == key).then(|| value.trim())
    };
    settings.lines().filter_map(value).collect()
}

fn assert_asks_nothing(settings: &str) {
    assert_eq!(values(settings, "Main", "SetupWizardIncomplete"), ["false"]);
    assert_eq!(values(settings, "Main", "NoDesktopFile"), ["true"]);
    assert_eq!(values(settings, "AutoUpdater", "CheckAtStartup"), ["false"]);
}

#[test]
fn a_fresh_duckstation_gets_settings_keys_and_a_rom_that_is_kept_up_to_date() {
    for home in homes() {
        assert!(home.play().contains("K jumps"));
        let settings = home.text(&home.data("settings.ini"));
        assert_asks_nothing(&settings);
        assert_eq!(
            values(&settings, "Pad1", "Cross"),
            ["Keyboard/K", "SDL-0/A"]
        );
        assert!(home.has_our_rom_in(&home.data("bios")));

        home.write(&format!("{GAME}/bootrom.bin"), vec![2; BIOS_SIZE]);
        assert!(!home.play().contains("not set up"));
        assert_eq!(home.text(&home.data("settings.ini")), settings);
        assert!(home.has_our_rom_in(&home.data("bios")));
    }
}

#[test]
fn one_that_is_set_up_keeps_its_bindings_bios_and_card() {
    for settings in [THEIR_SETTINGS, "[Main]\nSettingsVersion = 3\n"] {
        for home in homes() {
            let theirs = [
                ("settings.ini", settings.to_owned()),
                ("bios/scph5501.bin", "b".repeat(BIOS_SIZE)),
                ("memcards/hawser_1.mcd", "a save".to_owned()),
            ];
            for (name, text) in &theirs {
                home.write(&home.data(name), text);
            }
            home.play();
            for (name, text) in &theirs {
                assert!(home.text(&home.data(name)) == *text, "{name}");
            }
            assert!(!home.has_our_rom_in(&home.data("bios")));
        }
    }
}

#[test]
fn a_wizard_that_was_left_unfinished_is_skipped_and_its_choices_kept() {
    for home in homes() {
        let name = home.data("settings.ini");
        home.write(&name, THEIR_SETTINGS.replace("false", "true").trim_end());
        home.play();
        assert_asks_nothing(&home.text(&name));
        assert_eq!(values(&home.text(&name), "Pad1", "Cross"), ["Keyboard/Z"]);
    }
}

#[test]
fn a_bios_is_looked_for_where_the_settings_say_and_known_by_its_size() {
    for home in homes() {
        let name = home.data("settings.ini");
        let folder = home.path("roms #1");
        let moved = format!("[BIOS]\r\nSearchDirectory = \"{}\"\r\n", folder.display());
        home.write(&name, [THEIR_SETTINGS, &moved].concat());
        home.write("roms #1/ps2.bin", vec![0; 4 << 20]);
        home.play();
        assert!(!home.has_our_rom_in("roms #1") && !home.has_our_rom_in(&home.data("bios")));

        home.write(
            &name,
            [THEIR_SETTINGS, "[BIOS]\nSearchDirectory=é"].concat(),
        );
        home.write(&home.data("é/bios.zip"), vec![0; BIOS_SIZE + 1]);
        home.play();
        assert!(home.has_our_rom_in(&home.data("é")));
    }
}

#[test]
fn a_portable_duckstation_is_set_up_in_its_own_folder() {
    for home in bare_homes() {
        home.install("stick/duck");
        home.write("stick/portable.txt", "");
        home.play_by(home.launcher().env("HAWSER_DUCKSTATION", "stick/duck"));
        assert_asks_nothing(&home.text("stick/settings.ini"));
        assert!(home.has_our_rom_in("stick/bios") && !home.path(&home.data("")).exists());
    }
}

#[test]
fn a_flatpak_that_has_been_used_comes_before_a_stray_download() {
    let home = Home::new(System::Linux);
    let folder = ".var/app/org.duckstation.DuckStation/config/duckstation";
    home.install("bin/flatpak");
    home.install("Downloads/DuckStation-x64.AppImage");
    home.write(&format!("{folder}/settings.ini"), "[Main]\n");
    home.play();
    assert!(home.has_our_rom_in(&format!("{folder}/bios")));
    assert!(!home.path(".local/share/duckstation").exists());
}

#[test]
fn on_linux_it_follows_a_menu_entry_the_config_folder_and_a_flatpak() {
    let home = Home::new(System::Linux);
    home.install("bin/flatpak");
    home.play();
    assert!(home.has_our_rom_in(".var/app/org.duckstation.DuckStation/config/duckstation/bios"));

    home.install("anywhere/duck");
    let entry = format!("Exec=\"{}\" %f\n", home.path("anywhere/duck").display());
    home.write(
        ".local/share/applications/org.duckstation.DuckStation.desktop",
        entry,
    );
    home.play_by(home.launcher().env("XDG_CONFIG_HOME", home.path("config")));
    assert!(home.has_our_rom_in("config/duckstation/bios"));
}

#[test]
fn what_is_missing_is_named_and_nothing_is_written() {
    for home in bare_homes() {
        home.assert_refused(&mut home.launcher(), "duckstation.org");
        let mut misnamed = home.launcher();
        misnamed.env("HAWSER_DUCKSTATION", home.path("typo"));
        home.assert_refused(&mut misnamed, "typo, which is not a program");
        if home.system != System::Windows {
            home.write(home.program(), STAND_IN);
            home.assert_refused(&mut home.launcher(), "chmod +x");
        }
        home.install(home.program());
        home.assert_refused(home.launcher().arg("other.iso"), "other.iso is missing");
    }
}

#[test]
fn the_mouse_is_set_up_for_one_run_and_spares_the_users_own_settings() {
    for home in homes() {
        let flag = match home.system {
            System::Windows => "-Mouse",
            _ => "--mouse",
        };
        let own = home.data("gamesettings/HAWSEREXE.ini");
        home.write(&home.data("settings.ini"), THEIR_SETTINGS);
        home.play_by(home.launcher().arg(flag));
        let chosen = home.text(&own);
        let name = values(&chosen, "ControllerPorts", "InputProfileName")[0];
        let profile = home.text(&home.data(&format!("inputprofiles/{name}.ini")));
        assert_eq!(values(&profile, "Pad2", "Type"), ["PlayStationMouse"]);
        assert_eq!(values(&profile, "Pad1", "Up")[0], "Keyboard/W");
        assert_eq!(values(&profile, "Pad1", "Cross")[0], "Keyboard/Space");
        home.play();
        assert!(!home.path(&own).exists());
        assert_eq!(home.text(&home.data("settings.ini")), THEIR_SETTINGS);

        home.write(&own, "[GPU]\nResolutionScale = 4\n");
        assert!(home.play_by(home.launcher().arg(flag)).contains(name));
        home.play();
        assert_eq!(home.text(&own), "[GPU]\nResolutionScale = 4\n");
    }
}
