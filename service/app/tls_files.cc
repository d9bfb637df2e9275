#include "service/app/tls_files.h"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <ctime>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "absl/time/time.h"
#include "service/app/read_file.h"
#include "service/telemetry/log.h"

namespace matas {
namespace {

using Certificate = std::unique_ptr<X509, decltype(&X509_free)>;

absl::Status Unusable(std::string_view flag, const std::string& path, std::string_view need) {
  std::array<char, 256> cause = {};
  ERR_error_string_n(ERR_get_error(), cause.data(), cause.size());
  ERR_clear_error();
  return absl::InvalidArgumentError(
      absl::StrCat("--", flag, ": cannot read ", need, " from '", path, "' (", cause.data(), ")"));
}

// As far as the first NUL, which is all that gRPC will see.
std::unique_ptr<BIO, decltype(&BIO_free)> Reader(const std::string& pem) {
  return {BIO_new_mem_buf(pem.c_str(), -1), BIO_free};
}

// An encrypted file is to fail, not to ask for its password on the terminal.
int NoPassword(char* /*buffer*/, int /*size*/, int /*writing*/, void* /*data*/) { return 0; }

// None, if any of them is damaged.
std::vector<Certificate> CertificatesIn(const std::string& pem) {
  const auto reader = Reader(pem);
  std::vector<Certificate> certificates;
  while (X509* next = PEM_read_bio_X509(reader.get(), nullptr, NoPassword, nullptr)) {
    certificates.emplace_back(next, X509_free);
  }
  if (ERR_GET_REASON(ERR_peek_last_error()) != PEM_R_NO_START_LINE) return {};
  if (!certificates.empty()) ERR_clear_error();
  return certificates;
}

absl::Time ExpiryOf(const Certificate& certificate) {
  std::tm time = {};
  ASN1_TIME_to_tm(X509_get0_notAfter(certificate.get()), &time);
  return absl::FromTM(time, absl::UTCTimeZone());
}

// Returns when the chain expires. gRPC would take files that it cannot use, and then fail every
// handshake.
absl::StatusOr<absl::Time> Check(const TlsIdentity& identity, const Config& config) {
  const std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)> trial(SSL_CTX_new(TLS_server_method()),
                                                                SSL_CTX_free);
  const std::vector<Certificate> chain = CertificatesIn(identity.certificate_chain);
  if (chain.empty() || SSL_CTX_use_certificate(trial.get(), chain.front().get()) != 1) {
    return Unusable("tls_cert_file", config.tls_cert_file, "a PEM certificate");
  }
  const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key(
      PEM_read_bio_PrivateKey(Reader(identity.private_key).get(), nullptr, NoPassword, nullptr),
      EVP_PKEY_free);
  if (key == nullptr || X509_check_private_key(chain.front().get(), key.get()) != 1) {
    return Unusable("tls_key_file", config.tls_key_file,
                    "the certificate's unencrypted PEM private key");
  }
  if (!config.tls_client_ca_file.empty() && CertificatesIn(identity.client_authorities).empty()) {
    return Unusable("tls_client_ca_file", config.tls_client_ca_file, "a PEM certificate");
  }
  return ExpiryOf(*std::ranges::min_element(chain, {}, ExpiryOf));
}

}  // namespace

absl::StatusOr<std::unique_ptr<TlsFiles>> TlsFiles::Open(const Config& config, Metrics& metrics) {
  auto files = std::make_unique<TlsFiles>(config, metrics);
  ABSL_RETURN_IF_ERROR(files->Reload());
  files->reloader_ = std::thread([&metrics, &self = *files] {
    while (self.WaitForNextReload()) {
      const absl::Status reloaded = self.Reload();
      if (reloaded.ok()) continue;
      metrics.CountTlsReloadFailure();
      Log(LogLevel::kWarning, "keeping the last good TLS files", {{"error", reloaded.message()}});
    }
  });
  return files;
}

TlsFiles::~TlsFiles() {
  {
    const MutexLock lock(mutex_);
    stopping_ = true;
  }
  stop_.notify_one();
  if (reloader_.joinable()) reloader_.join();
}

std::shared_ptr<const TlsIdentity> TlsFiles::identity() const {
  const MutexLock lock(mutex_);
  return identity_;
}

absl::Status TlsFiles::Reload() {
  TlsIdentity read;
  ABSL_ASSIGN_OR_RETURN(read.certificate_chain, ReadFile("tls_cert_file", config_.tls_cert_file));
  ABSL_ASSIGN_OR_RETURN(read.private_key, ReadFile("tls_key_file", config_.tls_key_file));
  if (!config_.tls_client_ca_file.empty()) {
    ABSL_ASSIGN_OR_RETURN(read.client_authorities,
                          ReadFile("tls_client_ca_file", config_.tls_client_ca_file));
  }
  const std::shared_ptr<const TlsIdentity> in_use = identity();
  if (in_use != nullptr && *in_use == read) return absl::OkStatus();

  ABSL_ASSIGN_OR_RETURN(const absl::Time expiry, Check(read, config_));
  metrics_.SetCertificateExpiry(expiry);
  if (in_use != nullptr) Log(LogLevel::kInfo, "TLS files renewed");
  const MutexLock lock(mutex_);
  identity_ = std::make_shared<const TlsIdentity>(std::move(read));
  return absl::OkStatus();
}

bool TlsFiles::WaitForNextReload() {
  const auto until =
      std::chrono::steady_clock::now() + absl::ToChronoNanoseconds(config_.tls_reload_interval);
  const MutexLock lock(mutex_);
  while (!stopping_ && std::chrono::steady_clock::now() < until) mutex_.Wait(stop_, until);
  return !stopping_;
}

}  // namespace matas
