//! Looks over a reply before it is decoded, whatever its fields: numbers must be finite, and one
//! byte of MessagePack must not turn into gigabytes of structs.

use rmp::Marker;

const MAX_VALUES: u64 = 48_000_000;
const MAX_MAPS: u64 = 6_000_000;

pub fn scan(mut bytes: &[u8]) -> Result<(), String> {
    let (mut values, mut maps) = (0_u64, 0_u64);
    while let Some(&first) = bytes.split_off_first() {
        let mut number = |width: usize| {
            let digits = bytes.split_off(..width).ok_or("it is cut short")?;
            Ok::<_, &str>(
                digits
                    .iter()
                    .fold(0, |sum, &byte| sum << 8 | u64::from(byte)),
            )
        };
        let marker = Marker::from_u8(first);
        let payload = match marker {
            Marker::F32 => finite(f32::from_bits(number(4)? as u32))?,
            Marker::F64 => finite(f64::from_bits(number(8)?) as f32)?,
            Marker::U8 | Marker::I8 => 1,
            Marker::U16 | Marker::I16 | Marker::Array16 | Marker::Map16 => 2,
            Marker::U32 | Marker::I32 | Marker::Array32 | Marker::Map32 => 4,
            Marker::U64 | Marker::I64 => 8,
            Marker::FixStr(length) => length.into(),
            Marker::Str8 | Marker::Bin8 => number(1)?,
            Marker::Str16 | Marker::Bin16 => number(2)?,
            Marker::Str32 | Marker::Bin32 => number(4)?,
            Marker::FixPos(_) | Marker::FixNeg(_) | Marker::FixArray(_) | Marker::FixMap(_) => 0,
            Marker::Null | Marker::True | Marker::False => 0,
            _ => return Err("it is not MessagePack as the protocol uses it".into()),
        };
        bytes
            .split_off(..payload as usize)
            .ok_or("it is cut short")?;

        // An empty array decodes as a struct of defaults, just as a map does.
        let is_struct = matches!(
            marker,
            Marker::FixMap(_) | Marker::Map16 | Marker::Map32 | Marker::FixArray(0 | 1)
        );
        (values, maps) = (values + 1, maps + u64::from(is_struct));
        if values > MAX_VALUES || maps > MAX_MAPS {
            return Err("it has too many parts".into());
        }
    }
    Ok(())
}

fn finite(number: f32) -> Result<u64, &'static str> {
    if number.is_finite() {
        Ok(0)
    } else {
        Err("a number is not finite")
    }
}
