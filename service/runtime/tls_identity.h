#ifndef SERVICE_RUNTIME_TLS_IDENTITY_H_
#define SERVICE_RUNTIME_TLS_IDENTITY_H_

#include <functional>
#include <memory>
#include <string>

namespace matas {

// The TLS files' contents, in PEM, known to be usable together.
struct TlsIdentity {
  friend bool operator==(const TlsIdentity&, const TlsIdentity&) = default;

  std::string certificate_chain;
  std::string private_key;
  std::string client_authorities;  // Empty unless clients need certificates.
};

// Gives the identity for a new connection: the same pointer until it is renewed. Thread-safe.
using TlsIdentitySource = std::function<std::shared_ptr<const TlsIdentity>()>;

}  // namespace matas

#endif  // SERVICE_RUNTIME_TLS_IDENTITY_H_
