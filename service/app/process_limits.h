#ifndef SERVICE_APP_PROCESS_LIMITS_H_
#define SERVICE_APP_PROCESS_LIMITS_H_

namespace matas {

// Raises the limit on open files as far as allowed. Returns how many of `wanted` connections fit
// under it, with a warning if that is fewer.
int MakeRoomForConnections(int wanted);

// Makes the allocator give freed memory back, so that the resident size follows what calls hold.
// Call it before any thread starts.
void TuneAllocator(int cpus);

}  // namespace matas

#endif  // SERVICE_APP_PROCESS_LIMITS_H_
