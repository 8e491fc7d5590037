//! Decodes sounds. The engine's own decoder panics at many a damaged file.

mod vorbis;

use crate::{Fault, limits};
use std::{io::Cursor, ops::RangeInclusive};
use symphonia::core::{errors::Error, formats::TrackType, io::MediaSourceStream};

/// In samples a second.
const RATES: RangeInclusive<u32> = 1_000..=768_000;

/// A whole sound.
#[derive(Clone, Debug, PartialEq)]
pub struct Sound {
    /// Samples a second.
    pub rate: usize,
    /// One or two.
    pub channels: usize,
    /// Interleaved and finite, with at least two for each channel.
    pub samples: Vec<f32>,
}

/// Reads Ogg Vorbis or WAV. A file that breaks off plays as far as it goes.
pub fn decode(bytes: Vec<u8>) -> Result<Sound, Fault> {
    let bytes = match bytes.first_chunk() {
        Some(b"RIFF") => bytes,
        Some(b"OggS") => match vorbis::stream(&bytes).ok_or(Fault::NotASound)? {
            pages if vorbis::is_sound(&pages) => pages.concat(),
            _ => return Err(Fault::damaged("its Vorbis header is damaged")),
        },
        _ => return Err(Fault::NotASound),
    };
    let source = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let probe = symphonia::default::get_probe();
    let reader = probe.probe(
        &Default::default(),
        source,
        Default::default(),
        Default::default(),
    );
    let mut reader = reader.map_err(refusal)?;
    let track = reader.default_track(TrackType::Audio);
    let track = track.and_then(|it| Some((it.id, it.codec_params.as_ref()?.audio()?)));
    let (track, about) = track.ok_or(Fault::NotASound)?;
    let channels = about.channels.as_ref().map_or(0, |all| all.count());
    let rate = about.sample_rate.unwrap_or(0);
    if !(1..=2).contains(&channels) {
        return Err(Fault::NotASound);
    } else if !RATES.contains(&rate) {
        return Err(Fault::damaged(format!("it has {rate} samples a second")));
    }
    let decoder = symphonia::default::get_codecs().make_audio_decoder(about, &Default::default());
    let (mut decoder, mut samples, mut block) = (decoder.map_err(refusal)?, Vec::new(), Vec::new());
    while let Ok(Some(packet)) = reader.next_packet() {
        if packet.track_id != track {
            continue;
        }
        let Ok(decoded) = decoder.decode(&packet) else {
            break;
        };
        decoded.copy_to_vec_interleaved(&mut block);
        let audible = |sample: &f32| if sample.is_finite() { *sample } else { 0.0 };
        samples.extend(block.iter().map(audible));
        if samples.len() / channels > limits::SOUND_FRAMES {
            return Err(Fault::TooLong);
        }
    }
    // The mixer would wait for ever for the second sample of a sound that it repeats.
    if samples.len() < 2 * channels || samples.len() % channels != 0 {
        return Err(Fault::damaged("it holds no sound"));
    }
    Ok(Sound {
        rate: rate as usize,
        channels,
        samples,
    })
}

fn refusal(error: Error) -> Fault {
    match error {
        Error::Unsupported(_) => Fault::NotASound,
        _ => Fault::damaged(error),
    }
}
