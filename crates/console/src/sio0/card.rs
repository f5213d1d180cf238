//! The memory card driver: one sector a packet.
//!
//! ```text
//! read   send   81 52   00 00 HI LO 00 00 00 00 [128 x 00] 00  00
//!        reply  -- FLAG 5A 5D -- -- 5C 5D HI LO [data]     SUM 47
//! write  send   81 57   00 00 HI LO [data] SUM 00 00 00
//!        reply  -- FLAG 5A 5D -- -- [--]   --  5C 5D 47
//! ```
//!
//! `HI LO` is the sector's number and `SUM` the exclusive or of it and the data. Bit 3 of `FLAG`
//! is set from the card's insertion until its first write, which is how a swap is noticed.

use super::bus::{Bus, Packet, Sio0Port};
use crate::card::{Access, Fault, Reply, Request, SECTOR_BYTES, Sector, Transfer, parity};
use crate::clock::{Clock, Cycles, Instant};

const ADDRESS: u8 = 0x81;
const READ: u8 = 0x52;
const WRITE: u8 = 0x57;
const IDENTITY: [u8; 2] = [0x5A, 0x5D];
const ACCEPTED: [u8; 2] = [0x5C, 0x5D];
const GOOD: u8 = 0x47;
const FLAG_FRESH: u8 = 1 << 3;

/// How long an empty socket is given to prove otherwise.
const ADDRESS_PATIENCE: Cycles = Cycles::micros(500);
/// Sony's cards stop for 0.9 ms in every read to fetch the sector. The rest is margin.
const BYTE_PATIENCE: Cycles = Cycles::millis(5);
/// Two PAL frames for the flash to settle. Emulators accept back-to-back writes; cards do not.
const REST_AFTER_WRITE: Cycles = Cycles::millis(40);
/// Plugging anything into any socket can spoil a packet, so one failure proves nothing.
const ATTEMPTS: u8 = 3;
/// A little over a millisecond's worth.
const BYTES_PER_SERVICE: usize = 32;

/// Carries out one [`Request`] at a time, with retries.
#[derive(Debug, Default)]
pub struct Cards {
    request: Option<Request>,
    failures: u8,
    last_write: Option<Instant>,
}

impl Cards {
    /// Takes on `request`, in place of any that is unfinished.
    pub fn submit(&mut self, request: Request) {
        self.request = Some(request);
        self.failures = 0;
    }

    /// Whether a request is unfinished.
    pub fn is_busy(&self) -> bool {
        self.request.is_some()
    }

    /// Sends at most one packet, which takes about 7 ms. Returns the reply once there is one.
    ///
    /// Cards do not mind a gap between bytes, so `service` is called about once a millisecond.
    pub fn step<P: Sio0Port, C: Clock>(
        &mut self,
        bus: &mut Bus<P, C>,
        service: &mut dyn FnMut(),
    ) -> Option<Reply> {
        let request = self.request.as_ref()?;
        let resting = |write| bus.now().since(write) < REST_AFTER_WRITE;
        if self.last_write.is_some_and(resting) {
            return None;
        }
        let talk = |packet: &mut Packet<P, C>| match &request.access {
            Access::Read => read(packet, request.sector, service),
            Access::Write { data, guarded } => {
                write(packet, request.sector, data, *guarded, service)
            }
        };
        let reply = bus
            .packet(request.socket, ADDRESS, ADDRESS_PATIENCE, talk)
            .unwrap_or(Err(Fault::Absent));
        bus.release();
        self.last_write = (request.access != Access::Read).then(|| bus.now());

        if matches!(reply, Err(Fault::Absent | Fault::Garbled)) {
            self.failures += 1;
            if self.failures < ATTEMPTS {
                return None;
            }
        }
        self.request = None;
        Some(reply)
    }
}

fn read<P: Sio0Port, C: Clock>(
    packet: &mut Packet<P, C>,
    sector: u16,
    service: &mut dyn FnMut(),
) -> Reply {
    let number = sector.to_be_bytes();
    let fresh = begin(packet, READ)?;
    send(packet, &number)?;
    expect(packet, &ACCEPTED)?;
    expect(packet, &number)?;
    let mut data = [0; SECTOR_BYTES];
    for run in data.chunks_mut(BYTES_PER_SERVICE) {
        service();
        for byte in run {
            *byte = exchange(packet, 0)?;
        }
    }
    expect(packet, &[parity(&number) ^ parity(&data), GOOD])?;
    Ok(Transfer { data, fresh })
}

fn write<P: Sio0Port, C: Clock>(
    packet: &mut Packet<P, C>,
    sector: u16,
    data: &Sector,
    guarded: bool,
    service: &mut dyn FnMut(),
) -> Reply {
    let number = sector.to_be_bytes();
    let sum = parity(&number) ^ parity(data);
    let fresh = begin(packet, WRITE)?;
    if fresh && guarded {
        return Err(Fault::Swapped);
    }
    send(packet, &number)?;
    for run in data.chunks(BYTES_PER_SERVICE) {
        service();
        send(packet, run)?;
    }
    send(packet, &[sum])?;
    expect(packet, &ACCEPTED)?;
    expect(packet, &[GOOD])?;
    Ok(Transfer { data: *data, fresh })
}

/// Sends `command`, checks that a card is listening, and returns whether it is fresh.
fn begin<P: Sio0Port, C: Clock>(packet: &mut Packet<P, C>, command: u8) -> Result<bool, Fault> {
    let flag = exchange(packet, command)?;
    expect(packet, &IDENTITY)?;
    Ok(flag & FLAG_FRESH != 0)
}

#[inline(never)]
fn send<P: Sio0Port, C: Clock>(packet: &mut Packet<P, C>, bytes: &[u8]) -> Result<(), Fault> {
    for &byte in bytes {
        exchange(packet, byte)?;
    }
    Ok(())
}

#[inline(never)]
fn expect<P: Sio0Port, C: Clock>(packet: &mut Packet<P, C>, bytes: &[u8]) -> Result<(), Fault> {
    for &byte in bytes {
        if exchange(packet, 0)? != byte {
            return Err(Fault::Garbled);
        }
    }
    Ok(())
}

fn exchange<P: Sio0Port, C: Clock>(packet: &mut Packet<P, C>, byte: u8) -> Result<u8, Fault> {
    packet
        .exchange(byte, BYTE_PATIENCE)
        .map_err(|_| Fault::Garbled)
}
