#include "service/grpc/tls_credentials.h"

#include <utility>

#include "grpc/credentials.h"

namespace matas {
namespace {

struct Renewals {
  // gRPC calls this under a lock.
  static grpc_ssl_certificate_config_reload_status Fetch(
      void* self, grpc_ssl_server_certificate_config** config) {
    auto& [source, in_use] = *static_cast<Renewals*>(self);
    const std::shared_ptr<const TlsIdentity> latest = source();
    if (std::exchange(in_use, latest) == latest) {
      return GRPC_SSL_CERTIFICATE_CONFIG_RELOAD_UNCHANGED;
    }
    const grpc_ssl_pem_key_cert_pair pair = {latest->private_key.c_str(),
                                             latest->certificate_chain.c_str()};
    const std::string& authorities = latest->client_authorities;
    *config = grpc_ssl_server_certificate_config_create(
        authorities.empty() ? nullptr : authorities.c_str(), &pair, 1);
    return GRPC_SSL_CERTIFICATE_CONFIG_RELOAD_NEW;
  }

  TlsIdentitySource source;
  std::shared_ptr<const TlsIdentity> in_use;
};

grpc_server_credentials* CreateCredentials(Renewals& renewals) {
  const auto clients = renewals.source()->client_authorities.empty()
                           ? GRPC_SSL_DONT_REQUEST_CLIENT_CERTIFICATE
                           : GRPC_SSL_REQUEST_AND_REQUIRE_CLIENT_CERTIFICATE_AND_VERIFY;
  return grpc_ssl_server_credentials_create_with_options(
      grpc_ssl_server_credentials_create_options_using_config_fetcher(clients, Renewals::Fetch,
                                                                      &renewals));
}

class RenewingCredentials final : public grpc::ServerCredentials {
 public:
  explicit RenewingCredentials(std::unique_ptr<Renewals> renewals)
      : ServerCredentials(CreateCredentials(*renewals)), renewals_(std::move(renewals)) {}

 private:
  const std::unique_ptr<Renewals> renewals_;
};

}  // namespace

std::shared_ptr<grpc::ServerCredentials> MakeTlsCredentials(TlsIdentitySource source) {
  return std::make_shared<RenewingCredentials>(
      std::make_unique<Renewals>(Renewals{.source = std::move(source)}));
}

}  // namespace matas
