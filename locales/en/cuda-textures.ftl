### Arrays and texture objects.

texture-unsupported = cuda-learn does not support { $feature }
texture-packed-format = compressed, packed or normalised kinds of channel
texture-resource-view = a `cudaResourceViewDesc`
texture-mipmaps = mipmaps
texture-srgb = sRGB textures

## Arrays

texture-bad-format = `{ $function }` is given channels of { $bits } bits, of a kind that no texture can have
texture-bad-format-help = An element has 1, 2 or 4 equal channels: integers of 8, 16 or 32 bits, or floats of 16 or 32. `cudaCreateChannelDesc<float4>()` describes one. There is none for `float3` or `double`.
texture-array-size = `cudaMallocArray` cannot make an array that is { $width } wide and { $height } high
texture-array-size-help = Both count elements, not bytes. The width is from 1 to { $widest }, and the height is at most { $highest }.
texture-array-leak-help = Call `cudaFreeArray` on it when you are done.
texture-copy-direction = `{ $function }` is given a direction whose { $is_to_array ->
    [true] destination
   *[false] source
} is the host, but an array is on the device
texture-copy-direction-help = Use `{ $is_to_array ->
    [true] cudaMemcpyHostToDevice
   *[false] cudaMemcpyDeviceToHost
}`, or `cudaMemcpyDeviceToDevice` if the other end is device memory.
texture-copy-overrun = `{ $function }` needs an array that is { $right } wide and { $bottom } high, but this one is { $width } wide and { $rows } high
texture-copy-overrun-help = In a copy, the width and its offset count bytes, and the height counts rows. In `cudaMallocArray`, the width comes first and counts elements.

## Creating a texture object

texture-bad-field = `cudaCreateTextureObject` is given { $value } in `{ $field }`, which has no such value
texture-unset-description = `cudaCreateTextureObject` reads fields of the `cudaTextureDesc` that have no value
texture-bad-field-help = Clear the whole struct first, as in `cudaTextureDesc desc = {"{}"};`, and then set its fields to CUDA's constants.
texture-host-memory = `cudaCreateTextureObject` is given { $array }, which is in host memory
texture-host-memory-help = A texture reads device memory. Copy the data to memory from `cudaMalloc`, or to a `cudaArray`.
texture-alignment = this texture starts { $offset } into { $array }, which is not a multiple of { $alignment }
texture-alignment-help = Start the texture at the pointer that `cudaMalloc` returned, and add the offset to the coordinates.
texture-pitch-alignment = this texture's `pitchInBytes` is { $pitch }, which is not a multiple of { $alignment }
texture-pitch-help = Allocate the rows with `cudaMallocPitch`, and use the pitch that it gives.
texture-short-pitch = this texture has rows of { $width } but a pitch of { $pitch }
texture-too-large = this texture covers { $needed }, but { $array } has only { $room } for it
texture-sizes-help = `width` counts elements and `height` counts rows. `sizeInBytes` and `pitchInBytes` count bytes.
texture-read-mode = `cudaReadModeNormalizedFloat` works only for integers of 8 or 16 bits
texture-read-mode-help = Use `cudaReadModeElementType`. For coordinates from 0 to 1, set `normalizedCoords`, which is a different field.
texture-filter = `cudaFilterModeLinear` cannot blend a texture that is read as integers
texture-filter-help = Use `cudaFilterModePoint`. Or read floats: from a texture of floats, or from 8 or 16 bits with `cudaReadModeNormalizedFloat`.

## Using a texture object. $parameter is launch-parameter-named or launch-parameter-numbered.

texture-destroyed-twice = this texture object has been destroyed already
texture-destroyed-here = the texture object is destroyed here
texture-destroyed = { $parameter } is given a texture object that has been destroyed
texture-memory-freed = { $parameter } is given a texture object whose memory, { $array }, has been freed
texture-memory-freed-help = A texture object does not keep its memory alive. Free that after the last kernel that reads it.
texture-not-created = this reads a texture object that was never created
texture-not-created-help = Make it with `cudaCreateTextureObject` before the launch, and check that the call succeeded.
texture-not-linear = `tex1Dfetch` reads a texture that is not over linear memory
texture-only-linear = this reads a texture over linear memory, which only `tex1Dfetch` can read
texture-fetch-help = `tex1Dfetch` is for `cudaResourceTypeLinear`. `tex1D` and `tex2D` are for an array or for pitched memory. With the wrong one, a GPU returns 0.
texture-has-integers = this reads floats from a texture that gives integers
texture-has-integers-help = A texture does not convert them. Read its own type, as in `tex2D<unsigned char>`. Or set `cudaReadModeNormalizedFloat`, for fractions from integers of 8 or 16 bits.
texture-has-floats = this reads integers from a texture that gives floats
texture-has-floats-help = A texture does not convert them. Read `float`, `float2` or `float4`. With `cudaReadModeNormalizedFloat`, a texture of integers gives floats too.
