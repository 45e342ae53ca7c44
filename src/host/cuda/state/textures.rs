//! The arrays and the texture objects that the program has created.

use super::handles::Handles;
use crate::device::memory::AllocationId;
use crate::device::texture::ArrayShape;
use crate::finding::Place;
use std::collections::BTreeMap;

pub struct Textures {
    pub arrays: Handles<TextureArray>,
    /// By handle. A destroyed one stays until a GPU uses its handle again.
    pub objects: BTreeMap<u64, TextureObject>,
}

impl Default for Textures {
    fn default() -> Self {
        Textures { arrays: Handles::new("array", 6 << 44), objects: BTreeMap::new() }
    }
}

#[derive(Clone, Copy)]
pub struct TextureArray {
    pub allocation: AllocationId,
    pub shape: ArrayShape,
    pub flags: u32,
}

pub struct TextureObject {
    /// The memory that it reads.
    pub texels: AllocationId,
    /// On the simulator, the memory that describes it. The handle is that memory's address.
    pub description: Option<AllocationId>,
    pub is_destroyed: bool,
    /// The line that created it, or that destroyed it.
    pub place: Option<Place>,
}
