//! Describes a texture object: the memory that it reads, and how it reads it.

use super::memory::AllocationId;
use half::f16;

// These are values of `cudaTextureAddressMode`.
const CLAMP: u32 = 1;
pub const BORDER: u32 = 3;

/// The values of `cudaChannelFormatKind` that we support.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ChannelKind {
    Signed = 0,
    Unsigned = 1,
    Float = 2,
}

/// The type of a texture's elements.
#[derive(Debug, Clone, Copy)]
pub struct Format {
    pub kind: ChannelKind,
    /// 1, 2 or 4.
    pub channel_bytes: usize,
    /// 1, 2 or 4.
    pub channels: usize,
}

impl Format {
    pub fn bytes(self) -> usize {
        self.channel_bytes * self.channels
    }
}

/// The shape of a `cudaArray`. Its allocation holds the rows with no gaps.
#[derive(Debug, Clone, Copy)]
pub struct ArrayShape {
    pub format: Format,
    pub width: usize,
    /// 0 for an array of one dimension.
    pub height: usize,
}

impl ArrayShape {
    pub fn row_bytes(self) -> usize {
        self.width * self.format.bytes()
    }

    pub fn rows(self) -> usize {
        self.height.max(1)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Resource {
    Array,
    Linear,
    Pitched,
}

/// The memory behind a texture.
#[derive(Debug, Clone, Copy)]
pub struct Texels {
    pub resource: Resource,
    pub allocation: AllocationId,
    /// The address of the first element.
    pub address: u64,
    pub format: Format,
    /// In elements.
    pub width: usize,
    pub height: usize,
    /// The bytes from one row to the next.
    pub pitch: usize,
}

#[derive(Debug, Clone, Copy)]
pub struct Texture {
    pub texels: Texels,
    /// A `cudaTextureAddressMode` for x, and one for y.
    pub address_modes: [u32; 2],
    pub interpolates: bool,
    pub has_normalised_coordinates: bool,
    /// Whether integers are read as fractions of their largest value.
    pub reads_fractions: bool,
    pub border: [f32; 4],
}

impl Texture {
    /// Returns the `__cl_texture` of `__texture_reads.h`, from which a simulated kernel reads the texture.
    pub fn description(&self) -> Vec<u8> {
        let Texels { resource, address, format, width, height, pitch, .. } = self.texels;
        // Without normalised coordinates, wrapping and mirroring act as clamping.
        let mode = |mode: u32| if self.has_normalised_coordinates || mode == BORDER { mode } else { CLAMP } as u8;
        let settings = [
            format.kind as u8,
            format.channel_bytes as u8,
            format.channels as u8,
            mode(self.address_modes[0]),
            mode(self.address_modes[1]),
            self.interpolates.into(),
            self.has_normalised_coordinates.into(),
            self.reads_fractions.into(),
        ];
        let numbers = [width, height, pitch, (resource == Resource::Linear).into()].map(|number| number as u32);
        let mut bytes = [&address.to_le_bytes(), &settings, bytemuck::cast_slice(&numbers)].concat();
        for value in self.border {
            bytes.extend(&self.as_channel(value).to_le_bytes()[..format.channel_bytes]);
        }
        bytes.resize(48, 0);
        bytes
    }

    /// Returns the bits that a channel would hold for this value of the border's colour.
    fn as_channel(&self, value: f32) -> u32 {
        let Format { kind, channel_bytes, .. } = self.texels.format;
        let largest = (u32::MAX >> (32 - 8 * channel_bytes) >> u32::from(kind == ChannelKind::Signed)) as f32;
        match kind {
            ChannelKind::Float if channel_bytes == 2 => f16::from_f32(value).to_bits().into(),
            ChannelKind::Unsigned if self.reads_fractions => (value.clamp(0.0, 1.0) * largest).round_ties_even() as u32,
            ChannelKind::Signed if self.reads_fractions => {
                (value.clamp(-1.0, 1.0) * largest).round_ties_even() as i32 as u32
            }
            // The hardware takes the colour's bits as they are, for integers too.
            _ => value.to_bits(),
        }
    }
}
