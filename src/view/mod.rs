//! Which cells are on the screen, and where.

mod afterglow;
mod camera;
mod flashing;
mod picture;

pub use afterglow::Afterglow;
pub use camera::{Camera, Framing, Pixel, PixelRect};
pub use flashing::FlashGuard;
pub use picture::{Drawing, Gif, Palette, picture_size};
