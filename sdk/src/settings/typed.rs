//! Values as people type them.

/// `0.25`, `0,25`, `25%` or `1/4`.
pub fn fraction(typed: &str) -> Option<f64> {
    let number = |text: &str| text.trim().replace(',', ".").parse::<f64>().ok();
    let value = match (typed.strip_suffix('%'), typed.split_once('/')) {
        // Dividing by 100 would keep 0.7% as 0.006999999999999999.
        (Some(percent), _) => number(&format!("{}e-2", percent.trim()))?,
        (_, Some((above, below))) => number(above)? / number(below)?,
        _ => number(typed)?,
    };
    value.is_finite().then_some(value)
}

/// `#rrggbb` or `#rgb`, with or without the sign, as `0xRRGGBB`.
pub fn color(typed: &str) -> Option<u32> {
    let digits = typed.strip_prefix('#').unwrap_or(typed).chars();
    let digits: Vec<u32> = digits
        .map(|digit| digit.to_digit(16))
        .collect::<Option<_>>()?;
    match digits.len() {
        3 => Some(
            digits
                .iter()
                .fold(0, |rgb, digit| (rgb << 8) | (digit * 0x11)),
        ),
        6 => Some(digits.iter().fold(0, |rgb, digit| (rgb << 4) | digit)),
        _ => None,
    }
}
