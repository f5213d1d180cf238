//! The game that is served: a disc, or the latest of the drafts that `scripts/play --watch` makes.

use std::time::SystemTime;

use hyper::body::Bytes;
use image::disc::Disc;

pub enum Game {
    Disc {
        cue: Bytes,
        bin: Bytes,
    },
    /// There is no draft yet.
    Awaited,
    Draft {
        stamp: Bytes,
        executable: Bytes,
    },
}

impl Game {
    pub fn disc(disc: Disc) -> Self {
        let (cue, bin) = (disc.cue.into(), disc.bin.into());
        Self::Disc { cue, bin }
    }

    /// Its stamp is the time, since a page may outlast the server.
    pub fn draft(executable: Vec<u8>) -> Self {
        let stamp = format!("{:?}", SystemTime::now()).into();
        let executable = executable.into();
        Self::Draft { stamp, executable }
    }

    /// The file `draft` is empty for a disc, and otherwise changes whenever the game does.
    pub fn file(&self, name: &str) -> Option<Bytes> {
        match (self, name) {
            (Self::Disc { .. }, "draft") => Some(Bytes::new()),
            (Self::Awaited, "draft") => Some("awaited".into()),
            (Self::Disc { cue: file, .. }, "hawser.cue")
            | (Self::Disc { bin: file, .. }, "hawser.bin")
            | (Self::Draft { stamp: file, .. }, "draft")
            | (
                Self::Draft {
                    executable: file, ..
                },
                "hawser.exe",
            ) => Some(file.clone()),
            _ => None,
        }
    }
}
