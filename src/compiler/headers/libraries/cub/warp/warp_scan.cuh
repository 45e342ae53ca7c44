// cub::WarpScan.
#pragma once

#include <cub/__lanes.cuh>

namespace cub {

template <class T, int threads = 32, int = 0> class WarpScan {
    __lanes<threads> lanes;

    // Tells an operation from a value, where only that differs between two overloads.
    template <class Operation>
    using IfOperation = decltype(std::declval<Operation &>()(std::declval<T &>(), std::declval<T &>()));

public:
    struct TempStorage { char unused; };

    __forceinline__ WarpScan(TempStorage &) {}

    T Broadcast(T input, unsigned source) { return lanes.from(source, input); }

    template <class Operation> void InclusiveScan(T input, T &output, Operation operation) {
        output = lanes.running_total(input, operation);
    }
    template <class Operation, class = IfOperation<Operation>>
    void InclusiveScan(T input, T &output, Operation operation, T &aggregate) {
        T total = lanes.running_total(input, operation);
        output = total, aggregate = Broadcast(total, threads - 1);
    }
    template <class Operation, class = IfOperation<Operation>>
    void InclusiveScan(T input, T &output, T initial, Operation operation) {
        output = operation(initial, lanes.running_total(input, operation));
    }
    template <class Operation> void InclusiveScan(T input, T &output, T initial, Operation operation, T &aggregate) {
        InclusiveScan(input, output, operation, aggregate);
        output = operation(initial, output);
    }

    template <class Operation> void Scan(T input, T &inclusive, T &exclusive, Operation operation) {
        inclusive = lanes.running_total(input, operation);
        exclusive = lanes.from_previous(inclusive);
    }
    template <class Operation> void Scan(T input, T &inclusive, T &exclusive, T initial, Operation operation) {
        inclusive = operation(initial, lanes.running_total(input, operation));
        T before = lanes.from_previous(inclusive);
        exclusive = lanes.lane == 0 ? initial : before;
    }

    template <class Operation> void ExclusiveScan(T input, T &output, Operation operation) {
        Scan(input, input, output, operation);
    }
    template <class Operation, class = IfOperation<Operation>>
    void ExclusiveScan(T input, T &output, Operation operation, T &aggregate) {
        Scan(input, input, output, operation);
        aggregate = Broadcast(input, threads - 1);
    }
    template <class Operation, class = IfOperation<Operation>>
    void ExclusiveScan(T input, T &output, T initial, Operation operation) {
        Scan(input, input, output, initial, operation);
    }
    template <class Operation> void ExclusiveScan(T input, T &output, T initial, Operation operation, T &aggregate) {
        ExclusiveScan(input, output, operation, aggregate);
        output = lanes.lane == 0 ? initial : T(operation(initial, output));
    }

    void InclusiveSum(T input, T &output) { InclusiveScan(input, output, Sum()); }
    void InclusiveSum(T input, T &output, T &aggregate) { InclusiveScan(input, output, Sum(), aggregate); }
    void ExclusiveSum(T input, T &output) { ExclusiveScan(input, output, T(), Sum()); }
    void ExclusiveSum(T input, T &output, T &aggregate) { ExclusiveScan(input, output, T(), Sum(), aggregate); }
};

}  // namespace cub
