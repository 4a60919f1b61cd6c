//! Names for generated levels.

use crate::dice::Dice;

const QUALITIES: &str = "Amber Ancient Autumn Bright Brisk Busy Cedar Chalk Copper Crooked Dusty \
    Early Empty Faded Foggy Frosty Gilded Granite Hidden Hollow Iron Ivy Lantern Lonely Lost \
    Marble Midnight Misty Mossy Narrow Northern Oaken Painted Quiet Rainy Rusty Salty Secret \
    Shady Silver Sleepy Slate Stubborn Sunken Tangled Velvet Winding Winter";

const PLACES: &str = "Alcove Alley Arcade Attic Barn Bazaar Boathouse Cabin Cellar Chamber \
    Cloister Corner Cove Crossing Depot Dock Forge Foundry Gallery Garden Garret Granary Grotto \
    Hall Harbour Hold Kiln Landing Larder Library Lodge Loft Market Mill Orchard Pantry Passage \
    Pier Porch Quarry Quay Stable Station Terrace Tower Vault Wharf Workshop";

/// A quality and a place, such as "Mossy Cellar".
pub fn title(dice: &mut Dice) -> String {
    let word = |words: &'static str| dice.pick(words.split(' ')).unwrap_or_default();
    [QUALITIES, PLACES].map(word).join(" ")
}
