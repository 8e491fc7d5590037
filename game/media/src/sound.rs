//! Decodes sounds. The engine's own decoder panics at many a damaged file.

mod vorbis;

use crate::Fault;
use bloom_content::pack::MAX_SOUND_FRAMES;
use std::{io::Cursor, ops::RangeInclusive};
use symphonia::core::{errors::Error, formats::TrackType, io::MediaSourceStream};

const SAMPLE_RATES: RangeInclusive<u32> = 1_000..=768_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Sound {
    /// Samples a second.
    pub rate: usize,
    /// The number of channels: one or two.
    pub channels: usize,
    /// The interleaved samples. They are finite, and each channel has at least two.
    pub samples: Vec<f32>,
}

/// Reads Ogg Vorbis or WAV. A file that breaks off plays as far as it goes.
pub fn decode(bytes: Vec<u8>) -> Result<Sound, Fault> {
    let bytes = match bytes.first_chunk() {
        Some(b"RIFF") => bytes,
        Some(b"OggS") => match vorbis::stream(&bytes).ok_or(Fault::NotASound)? {
            pages if vorbis::has_safe_setup(&pages) => pages.concat(),
            _ => return Err(Fault::damaged("its Vorbis header is damaged")),
        },
        _ => return Err(Fault::NotASound),
    };
    let source = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let probe = symphonia::default::get_probe();
    let (hint, format_options, metadata_options) = Default::default();
    let reader = probe.probe(&hint, source, format_options, metadata_options);
    let mut reader = reader.map_err(decoder_fault)?;
    let track = reader.default_track(TrackType::Audio);
    let track = track.and_then(|it| Some((it.id, it.codec_params.as_ref()?.audio()?)));
    let (track, parameters) = track.ok_or(Fault::NotASound)?;
    let channels = parameters.channels.as_ref().map_or(0, |all| all.count());
    let rate = parameters.sample_rate.unwrap_or(0);
    if !(1..=2).contains(&channels) {
        return Err(Fault::NotASound);
    } else if !SAMPLE_RATES.contains(&rate) {
        return Err(Fault::damaged(format!("it has {rate} samples a second")));
    }
    let codecs = symphonia::default::get_codecs();
    let decoder = codecs.make_audio_decoder(parameters, &Default::default());
    let mut decoder = decoder.map_err(decoder_fault)?;
    let (mut samples, mut block) = (Vec::new(), Vec::new());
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
        if (samples.len() / channels) as u64 > MAX_SOUND_FRAMES {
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

fn decoder_fault(error: Error) -> Fault {
    match error {
        Error::Unsupported(_) => Fault::NotASound,
        _ => Fault::damaged(error),
    }
}
