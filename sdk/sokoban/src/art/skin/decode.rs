//! From a picture file to pixels. This runs in the game's own process, like the rest of the kit.

use pegboard_sdk::prelude::{Result, t};
use zune_bmp::BmpDecoder;
use zune_bmp::zune_core::bytestream::ZCursor;

/// The most bytes in a skin's file, and the most pixels along its sides.
const BYTES: usize = 16 << 20;
const SIDE: usize = 2048;

/// Rows of pixels, from the top.
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 4]>,
}

pub fn decode(bytes: &[u8]) -> Result<Picture> {
    if bytes.len() > BYTES {
        return Err(t!("skin-too-heavy", mebibytes = BYTES >> 20).into());
    }
    let damaged = |error: &dyn std::fmt::Display| {
        t!("skin-damaged", cause = error.to_string().trim().to_owned())
    };
    if bytes.starts_with(b"\x89PNG") {
        let mut decoder = png::Decoder::new(bytes);
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let header = decoder.read_header_info().map_err(|it| damaged(&it))?;
        let size = checked(header.width as usize, header.height as usize)?;
        let mut reader = decoder.read_info().map_err(|it| damaged(&it))?;
        let mut samples = vec![0; reader.output_buffer_size()];
        reader.next_frame(&mut samples).map_err(|it| damaged(&it))?;
        Ok(picture(size, &samples))
    } else if bytes.starts_with(b"BM") {
        let mut decoder = BmpDecoder::new(ZCursor::new(bytes));
        let unreadable = |error| damaged(&format!("{error:?}"));
        decoder.decode_headers().map_err(unreadable)?;
        let (width, height) = decoder.dimensions().unwrap_or_default();
        let size = checked(width, height)?;
        let mut picture = picture(size, &decoder.decode().map_err(unreadable)?);
        // Many programs leave the fourth byte at 0, and mean nothing by it.
        if picture.pixels.iter().all(|it| it[3] == 0) {
            picture.pixels.iter_mut().for_each(|it| it[3] = u8::MAX);
        }
        Ok(picture)
    } else {
        Err(t!("skin-no-picture").into())
    }
}

fn checked(width: usize, height: usize) -> Result<(usize, usize)> {
    if ![width, height].iter().all(|it| (1..=SIDE).contains(it)) {
        let [width, height, most] = [width, height, SIDE].map(|it| it.to_string());
        return Err(t!("skin-too-large", width, height, most).into());
    }
    Ok((width, height))
}

/// `samples` are grey or red, green and blue, with or without alpha.
fn picture((width, height): (usize, usize), samples: &[u8]) -> Picture {
    let pixel = |samples: &[u8]| match *samples {
        [grey] => [grey, grey, grey, u8::MAX],
        [grey, alpha] => [grey, grey, grey, alpha],
        [red, green, blue] => [red, green, blue, u8::MAX],
        [red, green, blue, alpha, ..] => [red, green, blue, alpha],
        [] => [0; 4],
    };
    let channels = (samples.len() / (width * height)).max(1);
    let mut pixels = Vec::from_iter(samples.chunks(channels).map(pixel));
    pixels.resize(width * height, [0; 4]);
    Picture {
        width,
        height,
        pixels,
    }
}
