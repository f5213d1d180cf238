//! Fits a tune's notes to the voices that are set aside for music.

use hawser::data::tune::MAX_NOTES;

use crate::score::Note;

/// Where too many would sound at once, the oldest ends as the new one begins, or is dropped if it
/// had only just begun. Returns how many notes gave way.
pub fn share(notes: &mut Vec<Note>) -> usize {
    // A drum rings out by itself, and the player takes its voice whenever it needs one.
    let held_until = |note: &Note| match note.is_drum() {
        true => note.start + 1,
        false => note.end.max(note.start + 1),
    };
    let mut sounding: Vec<usize> = Vec::new();
    let mut is_kept = vec![true; notes.len()];
    let mut taken = 0;
    for new in 0..notes.len() {
        let now = notes[new].start;
        sounding.retain(|&old| held_until(&notes[old]) > now);
        if sounding.len() == MAX_NOTES {
            let oldest = sounding.remove(0);
            notes[oldest].end = now;
            is_kept[oldest] = notes[oldest].start < now;
            taken += 1;
        }
        sounding.push(new);
    }
    let mut is_kept = is_kept.into_iter();
    notes.retain(|_| is_kept.next() == Some(true));
    taken
}
