//! Headless Chromium, driven by its DevTools protocol: JSON messages, each ended by a zero byte,
//! which it reads from file descriptor 3 and writes to 4.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use image::{host, install};
use serde_json::{Value, json};
use tempfile::TempDir;

const FLAGS: &str = "--remote-debugging-pipe --window-size=480,340 --no-first-run --disable-quic \
                     --disable-background-networking --disable-component-update --disable-sync \
                     --disable-gpu --enable-unsafe-swiftshader \
                     --autoplay-policy=document-user-activation-required";
const PATIENCE: Duration = Duration::from_secs(180);

/// A browser with one page.
pub struct Chromium {
    child: Child,
    messages: Receiver<Vec<u8>>,
    session: Option<Value>,
    calls: u32,
    /// Everything that it has said without being asked.
    pub events: Vec<Value>,
    /// Whether to agree when the page asks before it is left.
    pub agrees: bool,
    _profile: TempDir,
}

impl Chromium {
    /// Starts it with a new profile, and any more `flags`.
    pub fn start(flags: &[&str]) -> Result<Self> {
        let program = install::CHROMIUM.obtain()?;
        let profile = TempDir::new()?;
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"exec "$@" 3<&0 4>&1 <&- >&2"#, "sh"]);
        shell.arg(program).arg("--headless");
        shell.args(FLAGS.split_whitespace()).args(flags);
        shell.arg(format!("--user-data-dir={}", profile.path().display()));
        if host::is_root()? {
            // It will not run as root otherwise.
            shell.arg("--no-sandbox");
        }
        let log = std::fs::File::create(host::work_folder("rig")?.join("chromium.txt"))?;
        shell.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = shell.stderr(log).spawn()?;

        let output = BufReader::new(child.stdout.take().context("it has no output")?);
        let (sender, messages) = mpsc::channel();
        thread::spawn(move || {
            let mut messages = output.split(0).map_while(Result::ok);
            messages.try_for_each(|message| sender.send(message))
        });
        let mut chromium = Self {
            child,
            messages,
            session: None,
            calls: 0,
            events: Vec::new(),
            agrees: true,
            _profile: profile,
        };
        let page = chromium.call("Target.createTarget", json!({"url": "about:blank"}))?;
        let target = json!({"targetId": page["targetId"], "flatten": true});
        let session = chromium.call("Target.attachToTarget", target)?["sessionId"].take();
        chromium.session = Some(session);
        for domain in ["Page", "Runtime", "Network", "Log"] {
            chromium.call(&format!("{domain}.enable"), json!({}))?;
        }
        Ok(chromium)
    }

    /// Calls one of the protocol's methods, and returns its result.
    pub fn call(&mut self, method: &str, parameters: Value) -> Result<Value> {
        let id = self.send(method, parameters)?;
        let mut reply = self.wait_for(method, |message| message["id"] == id)?;
        ensure!(reply["error"].is_null(), "{method}: {}", reply["error"]);
        Ok(reply["result"].take())
    }

    /// Calls a method without waiting, and returns the number of the call.
    pub fn send(&mut self, method: &str, parameters: Value) -> Result<u32> {
        self.calls += 1;
        let mut call = json!({"id": self.calls, "method": method, "params": parameters});
        if let Some(session) = &self.session {
            call["sessionId"] = session.clone();
        }
        let input = self.child.stdin.as_mut().context("it has no input")?;
        input.write_all(format!("{call}\0").as_bytes())?;
        Ok(self.calls)
    }

    /// Opens `url` afresh, and waits for it to load.
    pub fn open(&mut self, url: &str) -> Result<()> {
        self.call("Page.navigate", json!({"url": url}))?;
        self.hear("Page.loadEventFired")
    }

    /// Waits for the next event of a kind.
    pub fn hear(&mut self, event: &str) -> Result<()> {
        self.wait_for(event, |message| message["method"] == event)
            .map(drop)
    }

    /// The value of some JavaScript in the page, once any promise is kept.
    pub fn evaluate(&mut self, source: &str) -> Result<Value> {
        let parameters = json!({"expression": source, "awaitPromise": true, "returnByValue": true});
        let mut reply = self.call("Runtime.evaluate", parameters)?;
        let failure = &reply["exceptionDetails"];
        ensure!(failure.is_null(), "{source}: {failure}");
        Ok(reply["result"]["value"].take())
    }

    /// Presses or releases the key that `KeyboardEvent.code` calls `code`.
    pub fn key(&mut self, code: &str, down: bool) -> Result<()> {
        let kind = if down { "keyDown" } else { "keyUp" };
        let text = if code == "Enter" { "\r" } else { "" };
        let event = json!({"type": kind, "code": code, "key": code, "text": text});
        self.call("Input.dispatchKeyEvent", event).map(drop)
    }

    /// Clicks a mouse's `button` so many `times` in quick succession.
    pub fn click(&mut self, button: &str, [x, y]: [f64; 2], times: u32) -> Result<()> {
        for count in 1..=times {
            for kind in ["mousePressed", "mouseReleased"] {
                let event =
                    json!({"type": kind, "x": x, "y": y, "button": button, "clickCount": count});
                self.call("Input.dispatchMouseEvent", event)?;
            }
        }
        Ok(())
    }

    /// Puts fingers down, moves them or lifts them, as `kind` says.
    pub fn touch(&mut self, kind: &str, fingers: &[[f64; 2]]) -> Result<()> {
        let point = |(id, [x, y]): (usize, &[f64; 2])| json!({"id": id, "x": x, "y": y});
        let points: Vec<_> = fingers.iter().enumerate().map(point).collect();
        let event = json!({"type": kind, "touchPoints": points});
        self.call("Input.dispatchTouchEvent", event).map(drop)
    }

    /// Gives the page a window of this size.
    pub fn resize(&mut self, [width, height]: [u32; 2]) -> Result<()> {
        let size =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.call("Emulation.setDeviceMetricsOverride", size)
            .map(drop)
    }

    fn wait_for(&mut self, what: &str, is_it: impl Fn(&Value) -> bool) -> Result<Value> {
        loop {
            let message = self.messages.recv_timeout(PATIENCE).with_context(|| {
                format!("Chromium did not finish {what}; see target/rig/chromium.txt")
            })?;
            let message: Value = serde_json::from_slice(&message)?;
            if message["method"] == "Page.javascriptDialogOpening" {
                let answer = json!({"accept": self.agrees});
                self.send("Page.handleJavaScriptDialog", answer)?;
            }
            if is_it(&message) {
                return Ok(message);
            }
            self.events.push(message);
        }
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
