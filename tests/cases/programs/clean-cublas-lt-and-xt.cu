// cuBLASLt in every mix of orders and transpositions, and cuBLASXt on host and device memory. All results are exact.
// The expected output comes from the plain loops below, with no library: g++ -x c++ -DREFERENCE.
#include <cstdio>
#include <vector>
#ifndef REFERENCE
#include <cublasLt.h>
#include <cublasXt.h>
#define OK(call) if (int status = (call)) printf("line %d: status %d\n", __LINE__, status)
#endif

const int M = 4, N = 8, K = 12;

template <class T> struct Matrix {
    int rows, columns, leading;
    bool by_rows;
    std::vector<T> values;

    Matrix(int rows, int columns, bool by_rows, int padding, int seed)
        : rows(rows), columns(columns), leading((by_rows ? columns : rows) + padding), by_rows(by_rows) {
        for (int i = 0; i < leading * (by_rows ? rows : columns); ++i) values.push_back(T(float((i * i + seed * i) % 11 - 4)));
    }
    T &at(int row, int column) { return values[by_rows ? row * leading + column : column * leading + row]; }
    size_t bytes() const { return values.size() * sizeof(T); }
};

// D = alpha op(A) op(B) + beta C. The low bits of `form` choose the transpositions, and the next three the orders.
template <class T> struct Product {
    bool transa, transb, in_place;
    T alpha, beta;
    Matrix<T> a, b, c, d;

    Product(int form, float beta, bool in_place)
        : transa(form & 1), transb(form & 2), in_place(in_place), alpha(2.0f), beta(beta),
          a(transa ? K : M, transa ? M : K, form & 4, 4, 1), b(transb ? N : K, transb ? K : N, form & 8, 0, 2),
          c(M, N, form & 16, 4, 3), d(M, N, form & 16, in_place ? 4 : 8, in_place ? 3 : 5) {}

    // The sum covers the padding too, which must not change.
    void print() {
        long sum = 0;
        for (size_t i = 0; i < d.values.size(); ++i) sum += long(i + 1) * long(float(d.values[i]));
        printf(" %ld", sum);
    }
};

#ifdef REFERENCE
using half = float;

template <class T> void with_lt(Product<T> p) {
    for (int row = 0; row < M; ++row) {
        for (int column = 0; column < N; ++column) {
            T sum = 0;
            for (int i = 0; i < K; ++i) {
                sum += (p.transa ? p.a.at(i, row) : p.a.at(row, i)) * (p.transb ? p.b.at(column, i) : p.b.at(i, column));
            }
            p.d.at(row, column) = p.alpha * sum + p.beta * p.c.at(row, column);
        }
    }
    p.print();
}
template <class T> void with_xt(Product<T> p, int) { with_lt(p); }
#else
template <class T> struct OnDevice {
    T *data;
    explicit OnDevice(Matrix<T> &matrix) {
        OK(cudaMalloc(&data, matrix.bytes()));
        OK(cudaMemcpy(data, matrix.values.data(), matrix.bytes(), cudaMemcpyHostToDevice));
        OK(cudaDeviceSynchronize());
    }
    ~OnDevice() { cudaFree(data); }
};

template <class T> const cudaDataType TYPE = sizeof(T) == 2 ? CUDA_R_16F : sizeof(T) == 4 ? CUDA_R_32F : CUDA_R_64F;

template <class T> cublasLtMatrixLayout_t describe(Matrix<T> &matrix) {
    cublasLtMatrixLayout_t layout;
    OK(cublasLtMatrixLayoutCreate(&layout, TYPE<T>, matrix.rows, matrix.columns, matrix.leading));
    cublasLtOrder_t order = CUBLASLT_ORDER_ROW;
    if (matrix.by_rows) OK(cublasLtMatrixLayoutSetAttribute(layout, CUBLASLT_MATRIX_LAYOUT_ORDER, &order, sizeof order));
    return layout;
}

template <class T> void with_lt(Product<T> p) {
    OnDevice<T> a(p.a), b(p.b), c(p.c), d(p.d);
    cublasLtHandle_t handle;
    OK(cublasLtCreate(&handle));
    cublasLtMatmulDesc_t product;
    auto sums = sizeof(T) == 2 ? CUBLAS_COMPUTE_16F : sizeof(T) == 4 ? CUBLAS_COMPUTE_32F : CUBLAS_COMPUTE_64F;
    OK(cublasLtMatmulDescCreate(&product, sums, TYPE<T>));
    cublasOperation_t transpose = CUBLAS_OP_T;
    if (p.transa) OK(cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_TRANSA, &transpose, sizeof transpose));
    if (p.transb) OK(cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_TRANSB, &transpose, sizeof transpose));
    cublasLtEpilogue_t epilogue = CUBLASLT_EPILOGUE_DEFAULT;
    OK(cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_EPILOGUE, &epilogue, sizeof epilogue));
    cublasLtMatrixLayout_t layouts[] = {describe(p.a), describe(p.b), describe(p.c), describe(p.d)};

    cublasLtMatmulPreference_t preference;
    OK(cublasLtMatmulPreferenceCreate(&preference));
    size_t workspace = 0;
    OK(cublasLtMatmulPreferenceSetAttribute(preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, &workspace, 8));
    cublasLtMatmulHeuristicResult_t best;
    int found;
    OK(cublasLtMatmulAlgoGetHeuristic(handle, product, layouts[0], layouts[1], layouts[2], layouts[3], preference, 1,
                                      &best, &found));
    OK(found != 1 || best.state || best.workspaceSize);

    cudaStream_t stream;
    OK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
    OK(cublasLtMatmul(handle, product, &p.alpha, a.data, layouts[0], b.data, layouts[1], &p.beta,
                      p.in_place ? d.data : c.data, layouts[p.in_place ? 3 : 2], d.data, layouts[3], &best.algo, nullptr,
                      0, stream));
    OK(cudaMemcpyAsync(p.d.values.data(), d.data, p.d.bytes(), cudaMemcpyDeviceToHost, stream));
    OK(cudaStreamSynchronize(stream));
    p.print();

    OK(cudaStreamDestroy(stream));
    for (auto layout : layouts) OK(cublasLtMatrixLayoutDestroy(layout));
    OK(cublasLtMatmulPreferenceDestroy(preference));
    OK(cublasLtMatmulDescDestroy(product));
    OK(cublasLtDestroy(handle));
}

template <class... Rest> int gemm(float, Rest... rest) { return cublasXtSgemm(rest...); }
template <class... Rest> int gemm(double, Rest... rest) { return cublasXtDgemm(rest...); }

// The bits of `on_device` say which matrices are there.
template <class T> void with_xt(Product<T> p, int on_device) {
    OnDevice<T> a(p.a), b(p.b), d(p.d);
    cublasXtHandle_t handle;
    int device = 0, block = 0;
    OK(cublasXtCreate(&handle));
    OK(cublasXtDeviceSelect(handle, 1, &device));
    OK(cublasXtSetBlockDim(handle, 64));
    OK(cublasXtGetBlockDim(handle, &block));
    OK(block != 64);
    OK(gemm(T(), handle, p.transa ? CUBLAS_OP_T : CUBLAS_OP_N, p.transb ? CUBLAS_OP_T : CUBLAS_OP_N, M, N, K, &p.alpha,
            on_device & 1 ? a.data : p.a.values.data(), p.a.leading, on_device & 2 ? b.data : p.b.values.data(),
            p.b.leading, &p.beta, on_device & 4 ? d.data : p.d.values.data(), p.d.leading));
    if (on_device & 4) OK(cudaMemcpy(p.d.values.data(), d.data, p.d.bytes(), cudaMemcpyDeviceToHost));
    p.print();
    OK(cublasXtDestroy(handle));
}
#endif

int main() {
    for (int form = 0; form < 32; ++form) {
        printf("Lt %d:", form);
        with_lt(Product<float>(form, 3, true));
        with_lt(Product<float>(form, 3, false));
        with_lt(Product<float>(form, 0, false));
        if (form < 4) with_lt(Product<double>(form, -1, false)), with_lt(Product<half>(form, 1, false));
        printf("\n");
    }
    for (int on_device = 0; on_device < 8; ++on_device) {
        printf("Xt %d:", on_device);
        for (int form = 0; form < 4; ++form) with_xt(Product<float>(form, form, true), on_device);
        with_xt(Product<double>(on_device % 4, -2, true), on_device);
        printf("\n");
    }
}
