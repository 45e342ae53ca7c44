// Runtime functions that compile but do not run, so that a program is stopped only if it reaches one.
#pragma once

extern "C" {
cudaError_t cudaDeviceCanAccessPeer(...), cudaDeviceEnablePeerAccess(...), cudaDeviceDisablePeerAccess(...),
    cudaMemcpyPeer(...), cudaMemcpyPeerAsync(...);
}
