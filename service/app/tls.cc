#include "service/app/tls.h"

#include <openssl/err.h>
#include <openssl/ssl.h>

#include <array>
#include <string>
#include <string_view>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "grpcpp/security/tls_certificate_provider.h"
#include "grpcpp/security/tls_credentials_options.h"

namespace matas {
namespace {

absl::Status Unusable(std::string_view flag, const std::string& path, std::string_view need) {
  std::array<char, 256> cause = {};
  ERR_error_string_n(ERR_get_error(), cause.data(), cause.size());
  ERR_clear_error();
  return absl::InvalidArgumentError(
      absl::StrCat("--", flag, ": cannot read ", need, " from '", path, "' (", cause.data(), ")"));
}

// gRPC would start with files that it cannot use, and then fail every handshake.
absl::Status CheckFiles(const Config& config) {
  const std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)> trial(SSL_CTX_new(TLS_server_method()),
                                                                SSL_CTX_free);
  // An encrypted key is to fail, not to ask for its password on the terminal.
  SSL_CTX_set_default_passwd_cb(trial.get(), [](char*, int, int, void*) { return 0; });
  if (SSL_CTX_use_certificate_chain_file(trial.get(), config.tls_cert_file.c_str()) != 1) {
    return Unusable("tls_cert_file", config.tls_cert_file, "a PEM certificate");
  }
  if (SSL_CTX_use_PrivateKey_file(trial.get(), config.tls_key_file.c_str(), SSL_FILETYPE_PEM) !=
          1 ||
      SSL_CTX_check_private_key(trial.get()) != 1) {
    return Unusable("tls_key_file", config.tls_key_file,
                    "the certificate's unencrypted PEM private key");
  }
  if (!config.tls_client_ca_file.empty() &&
      SSL_CTX_load_verify_file(trial.get(), config.tls_client_ca_file.c_str()) != 1) {
    return Unusable("tls_client_ca_file", config.tls_client_ca_file, "a PEM certificate");
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<std::shared_ptr<grpc::ServerCredentials>> MakeCredentials(const Config& config) {
  namespace tls = grpc::experimental;
  if (config.tls_cert_file.empty()) return grpc::InsecureServerCredentials();
  ABSL_RETURN_IF_ERROR(CheckFiles(config));
  const auto files = std::make_shared<tls::FileWatcherCertificateProvider>(
      config.tls_key_file, config.tls_cert_file, config.tls_client_ca_file,
      static_cast<unsigned>(absl::ToInt64Seconds(config.tls_reload_interval)));
  absl::StatusOr<tls::TlsServerCredentialsOptions> options =
      tls::TlsServerCredentialsOptions::Create(files);
  ABSL_RETURN_IF_ERROR(options.status());
  if (!config.tls_client_ca_file.empty()) {
    options->set_root_certificate_provider(files);
    options->set_cert_request_type(GRPC_SSL_REQUEST_AND_REQUIRE_CLIENT_CERTIFICATE_AND_VERIFY);
  }
  return tls::TlsServerCredentials(*options);
}

}  // namespace matas
