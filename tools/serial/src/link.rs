//! A serial port of this computer, on which nothing waits for ever.

use std::io::{self, ErrorKind, Read, Write};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use serialport::{ClearBuffer, SerialPort, SerialPortInfo, SerialPortType, StopBits};

/// A write this small fits as soon as the port has any room, so the time limit covers all of it.
const PIECE: usize = 256;

/// An open port.
pub struct Link {
    port: Box<dyn SerialPort>,
    name: String,
}

impl Link {
    /// Opens the port called `name`: 8 bits, no parity, no flow control.
    pub fn open(name: &str, baud: u32) -> Result<Self> {
        // Any receiver accepts a second stop bit, and it gives the console a little more time.
        let settings = serialport::new(name, baud).stop_bits(StopBits::Two);
        let mut port =
            settings.open().map_err(|error| {
                let advice = match error.kind() {
                serialport::ErrorKind::Io(ErrorKind::PermissionDenied) => {
                    "Close any other program that has it open. On Linux, join the group that owns \
                     it (`dialout` or `uucp`) and log in again."
                        .to_owned()
                }
                _ => format!("It may be unplugged, or open in another program.\n{}", Self::list()),
            };
                anyhow!("cannot open the port {name}: {error}\n{advice}")
            })?;
        // A cable with all its wires needs these on, or the console sends nothing. A port that has
        // no such lines refuses, and does not need them.
        let _ = port.write_data_terminal_ready(true);
        let _ = port.write_request_to_send(true);
        Ok(Self {
            port,
            name: name.to_owned(),
        })
    }

    /// Says which ports this computer has.
    pub fn list() -> String {
        let mut ports = serialport::available_ports().unwrap_or_default();
        if ports.is_empty() {
            return "No serial ports were found. Is the USB adapter plugged in?".to_owned();
        }
        ports.sort_by(|a, b| a.port_name.cmp(&b.port_name));
        let lines: Vec<_> = ports.iter().map(describe).collect();
        format!("Serial ports on this computer:\n{}", lines.join("\n"))
    }

    /// Changes speed at once, whatever is still being sent.
    pub fn set_baud(&mut self, baud: u32) -> Result<()> {
        let result = self.port.set_baud_rate(baud);
        result.with_context(|| format!("the adapter on {} cannot run at {baud} baud", self.name))
    }

    /// Throws away what has arrived and not been read.
    pub fn discard_input(&mut self) -> Result<()> {
        self.port
            .clear(ClearBuffer::Input)
            .map_err(|error| self.lost(error.into()))
    }

    /// Queues `bytes` for sending, giving up if the port takes nothing for `limit`.
    pub fn write(&mut self, bytes: &[u8], limit: Duration) -> Result<()> {
        self.port.set_timeout(limit)?;
        let result = bytes
            .chunks(PIECE)
            .try_for_each(|piece| self.port.write_all(piece));
        result.map_err(|error| self.lost(error))
    }

    /// Waits until the system has passed all that was written to the adapter. With no flow control,
    /// that takes only the time of sending.
    pub fn flush(&mut self) -> Result<()> {
        self.port.flush().map_err(|error| self.lost(error))
    }

    /// Reads what has arrived, waiting up to `limit` for something. Returns 0 after silence.
    pub fn read(&mut self, buffer: &mut [u8], limit: Duration) -> Result<usize> {
        self.port.set_timeout(limit)?;
        match self.port.read(buffer) {
            Ok(0) => Err(self.lost(ErrorKind::UnexpectedEof.into())),
            Ok(count) => Ok(count),
            Err(error) if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::Interrupted) => {
                Ok(0)
            }
            Err(error) => Err(self.lost(error)),
        }
    }

    fn lost(&self, error: io::Error) -> anyhow::Error {
        anyhow!(
            "lost the port {}: {error}\nPlug the USB adapter back in. If an upload was under way, \
             reset the console.",
            self.name
        )
    }
}

fn describe(port: &SerialPortInfo) -> String {
    match &port.port_type {
        SerialPortType::UsbPort(usb) => {
            let product = usb.product.as_deref().unwrap_or("USB adapter");
            format!("  {}  {product}", port.port_name)
        }
        _ => format!("  {}", port.port_name),
    }
}
