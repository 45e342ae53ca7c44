// The release of Thrust whose interface these headers follow.
#pragma once

#define THRUST_VERSION 300001
#define THRUST_MAJOR_VERSION 3
#define THRUST_MINOR_VERSION 0
#define THRUST_SUBMINOR_VERSION 1
#define THRUST_PATCH_NUMBER 0
