// The types for textures and their reads, which NVRTC declares by itself.

#define cudaArrayDefault 0

typedef unsigned long long cudaTextureObject_t;

enum cudaChannelFormatKind {
    cudaChannelFormatKindSigned, cudaChannelFormatKindUnsigned, cudaChannelFormatKindFloat, cudaChannelFormatKindNone,
};
enum cudaResourceType {
    cudaResourceTypeArray, cudaResourceTypeMipmappedArray, cudaResourceTypeLinear, cudaResourceTypePitch2D,
};
enum cudaTextureAddressMode { cudaAddressModeWrap, cudaAddressModeClamp, cudaAddressModeMirror, cudaAddressModeBorder };
enum cudaTextureFilterMode { cudaFilterModePoint, cudaFilterModeLinear };
enum cudaTextureReadMode { cudaReadModeElementType, cudaReadModeNormalizedFloat };

struct cudaChannelFormatDesc {
    int x, y, z, w;
    cudaChannelFormatKind f;
};
struct cudaResourceDesc {
    cudaResourceType resType;
    union {
        struct {
            cudaArray_t array;
        } array;
        struct {
            void *devPtr;
            cudaChannelFormatDesc desc;
            size_t sizeInBytes;
        } linear;
        struct {
            void *devPtr;
            cudaChannelFormatDesc desc;
            size_t width, height, pitchInBytes;
        } pitch2D;
    } res;
};
struct cudaTextureDesc {
    cudaTextureAddressMode addressMode[3];
    cudaTextureFilterMode filterMode;
    cudaTextureReadMode readMode;
    int sRGB;
    float borderColor[4];
    int normalizedCoords;
    unsigned maxAnisotropy;
};
struct cudaResourceViewDesc;

/// Reads the element at an index of a texture over linear memory. Outside the texture, it gives 0.
template <class T> __device__ T tex1Dfetch(cudaTextureObject_t texture, int index);
template <class T> __device__ void tex1Dfetch(T *result, cudaTextureObject_t texture, int index);
/// Reads a texture over an array. The centre of element `i` is at `i + 0.5`.
template <class T> __device__ T tex1D(cudaTextureObject_t texture, float x);
template <class T> __device__ void tex1D(T *result, cudaTextureObject_t texture, float x);
/// Reads a texture over an array or pitched memory. The centre of the first element is at (0.5, 0.5).
template <class T> __device__ T tex2D(cudaTextureObject_t texture, float x, float y);
template <class T> __device__ void tex2D(T *result, cudaTextureObject_t texture, float x, float y);
