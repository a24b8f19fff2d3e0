package dev.decant.cli.serve;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.decant.cli.console.Failure;
import dev.decant.web.HttpDoor;
import io.grpc.ServerCredentials;
import io.grpc.TlsServerCredentials;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;

/** The server's PEM files, checked at the start so that a wrong one does not fail each caller. */
final class TlsFiles {
  private static final Pattern PEM_BLOCK =
      Pattern.compile("-----BEGIN ([A-Z0-9 ]+)-----(.*?)-----END", Pattern.DOTALL);

  /** The key store never leaves memory. */
  private static final char[] NO_PASSWORD = {};

  private final KeyManagerFactory identity;

  /** The authorities of which a client must show a certificate, or null if it needs none. */
  private final @Nullable TrustManagerFactory clients;

  private TlsFiles(KeyManagerFactory identity, @Nullable TrustManagerFactory clients) {
    this.identity = identity;
    this.clients = clients;
  }

  /** Returns null if no file is given, which means no TLS. */
  static @Nullable TlsFiles read(
      @Nullable File certificate, @Nullable File key, @Nullable File clientAuthority) {
    if (certificate == null && key == null && clientAuthority == null) {
      return null;
    }
    if (certificate == null || key == null) {
      throw Failure.badInput("TLS needs both --tls-cert and --tls-key");
    }
    try {
      return new TlsFiles(
          identity(certificate, key), clientAuthority == null ? null : trust(clientAuthority));
    } catch (IOException e) {
      throw Failure.unreadable(e);
    } catch (GeneralSecurityException | IllegalArgumentException e) {
      throw Failure.badInput("cannot use the --tls files: " + e.getMessage());
    }
  }

  ServerCredentials grpcCredentials() {
    TlsServerCredentials.Builder tls =
        TlsServerCredentials.newBuilder().keyManager(identity.getKeyManagers());
    if (clients != null) {
      tls.trustManager(clients.getTrustManagers())
          .clientAuth(TlsServerCredentials.ClientAuth.REQUIRE);
    }
    return tls.build();
  }

  HttpDoor.Tls forDoor() {
    return new HttpDoor.Tls(identity, clients);
  }

  private static KeyManagerFactory identity(File certificateFile, File keyFile)
      throws IOException, GeneralSecurityException {
    List<Certificate> chain = certificates("--tls-cert", certificateFile);
    PublicKey publicKey = chain.get(0).getPublicKey();
    if (!List.of("RSA", "EC").contains(publicKey.getAlgorithm())) {
      // Netty's native TLS, which gRPC uses, serves no other kind.
      throw Failure.badInput(
          "--tls-cert %s has a key of the kind %s, but only RSA and ECDSA keys work"
              .formatted(certificateFile, publicKey.getAlgorithm()));
    }
    PrivateKey key = matchingKey(keyBytes(keyFile), publicKey);
    if (key == null) {
      throw Failure.badInput(
          "--tls-key %s is not the key of the first certificate in %s"
              .formatted(keyFile, certificateFile));
    }
    KeyStore store = emptyStore();
    store.setKeyEntry("server", key, NO_PASSWORD, chain.toArray(Certificate[]::new));
    KeyManagerFactory factory =
        KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    factory.init(store, NO_PASSWORD);
    return factory;
  }

  private static TrustManagerFactory trust(File file) throws IOException, GeneralSecurityException {
    KeyStore store = emptyStore();
    for (Certificate authority : certificates("--tls-client-ca", file)) {
      store.setCertificateEntry("authority " + store.size(), authority);
    }
    TrustManagerFactory factory =
        TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
    factory.init(store);
    return factory;
  }

  /** Returns the private key if the public key accepts its signature, and null if not. */
  private static @Nullable PrivateKey matchingKey(byte[] encoded, PublicKey publicKey)
      throws GeneralSecurityException {
    String kind = publicKey.getAlgorithm();
    Signature signature =
        Signature.getInstance(kind.equals("EC") ? "SHA256withECDSA" : "SHA256withRSA");
    try {
      PrivateKey key =
          KeyFactory.getInstance(kind).generatePrivate(new PKCS8EncodedKeySpec(encoded));
      signature.initSign(key);
      byte[] signed = signature.sign();
      signature.initVerify(publicKey);
      return signature.verify(signed) ? key : null;
    } catch (InvalidKeySpecException | SignatureException e) {
      return null; // The key is of another kind or size.
    }
  }

  private static byte[] keyBytes(File file) throws IOException {
    List<MatchResult> keys = blocks(file, "PRIVATE KEY");
    if (keys.isEmpty()) {
      throw Failure.badInput("--tls-key " + file + " holds no private key in PEM form");
    }
    if (!keys.get(0).group(1).equals("PRIVATE KEY")) {
      throw Failure.badInput(
          "--tls-key %s is not unencrypted PKCS #8; 'openssl pkcs8 -topk8 -nocrypt' converts it"
              .formatted(file));
    }
    return content(keys.get(0));
  }

  private static List<Certificate> certificates(String option, File file) throws IOException {
    List<Certificate> certificates = new ArrayList<>();
    for (MatchResult block : blocks(file, "CERTIFICATE")) {
      try {
        InputStream encoded = new ByteArrayInputStream(content(block));
        certificates.add(CertificateFactory.getInstance("X.509").generateCertificate(encoded));
      } catch (CertificateException | IllegalArgumentException e) {
        throw Failure.badInput(
            "certificate %d of %s %s is damaged".formatted(certificates.size() + 1, option, file));
      }
    }
    if (certificates.isEmpty()) {
      throw Failure.badInput(option + " " + file + " holds no certificate in PEM form");
    }
    return certificates;
  }

  /** The blocks of one kind. A file may hold others too, such as a key beside its certificate. */
  private static List<MatchResult> blocks(File file, String kind) throws IOException {
    try (InputStream in = new FileInputStream(file)) {
      String text = new String(in.readAllBytes(), ISO_8859_1);
      return PEM_BLOCK.matcher(text).results().filter(b -> b.group(1).endsWith(kind)).toList();
    }
  }

  private static byte[] content(MatchResult block) {
    return Base64.getMimeDecoder().decode(block.group(2));
  }

  private static KeyStore emptyStore() throws IOException, GeneralSecurityException {
    KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
    store.load(null, null);
    return store;
  }
}
