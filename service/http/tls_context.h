#ifndef SERVICE_HTTP_TLS_CONTEXT_H_
#define SERVICE_HTTP_TLS_CONTEXT_H_

#include <openssl/ssl.h>

#include <boost/asio/ssl/context.hpp>
#include <memory>
#include <string>

#include "service/runtime/tls_identity.h"

namespace matas::http {

// Null if OpenSSL refuses the identity.
std::unique_ptr<boost::asio::ssl::context> MakeTlsContext(const TlsIdentity& identity);

// Of the caller's certificate; empty if it showed none.
std::string ClientSubject(const SSL* tls);

}  // namespace matas::http

#endif  // SERVICE_HTTP_TLS_CONTEXT_H_
