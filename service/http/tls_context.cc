#include "service/http/tls_context.h"

#include <openssl/x509.h>

#include <array>
#include <cstdint>

#include "service/telemetry/log.h"

namespace matas::http {

namespace asio = boost::asio;

std::unique_ptr<asio::ssl::context> MakeTlsContext(const TlsIdentity& identity) try {
  auto context = std::make_unique<asio::ssl::context>(asio::ssl::context::tls_server);
  context->use_certificate_chain(asio::buffer(identity.certificate_chain));
  context->use_private_key(asio::buffer(identity.private_key), asio::ssl::context::pem);
  if (!identity.client_authorities.empty()) {
    context->add_certificate_authority(asio::buffer(identity.client_authorities));
    context->set_verify_mode(asio::ssl::verify_peer | asio::ssl::verify_fail_if_no_peer_cert);
  }
  SSL_CTX* const native = context->native_handle();
  SSL_CTX_set_min_proto_version(native, TLS1_2_VERSION);
  SSL_CTX_set_cipher_list(native, "ECDHE+AESGCM:ECDHE+CHACHA20");
  // Sessions resume by ticket, so the server stores none. With client certificates, OpenSSL fails
  // any attempt to resume unless the context has an id.
  SSL_CTX_set_session_cache_mode(native, SSL_SESS_CACHE_OFF);
  constexpr std::array<unsigned char, 1> kId = {1};
  SSL_CTX_set_session_id_context(native, kId.data(), kId.size());
  return context;
} catch (const boost::system::system_error& error) {
  Log(LogLevel::kError, "the HTTP port cannot use the TLS files", {{"error", error.what()}});
  return nullptr;
}

std::string ClientSubject(const SSL* tls) {
  const X509* const certificate = SSL_get0_peer_certificate(tls);
  if (certificate == nullptr) return "";
  const std::unique_ptr<BIO, decltype(&BIO_free)> text(BIO_new(BIO_s_mem()), BIO_free);
  X509_NAME_print_ex(text.get(), X509_get_subject_name(certificate), 0, XN_FLAG_RFC2253);
  char* start = nullptr;
  const int64_t size = BIO_get_mem_data(text.get(), &start);
  return {start, start + size};
}

}  // namespace matas::http
