package dev.decant.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.decant.cli.Jar;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Date;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TlsIT {
  private static final String SERVER = "--tls-cert @server.pem --tls-key @server.key";

  @TempDir private static Path folder;

  @BeforeAll
  static void makeCertificates() throws Exception {
    KeyPair ours = issue("ours", "ours", null);
    KeyPair theirs = issue("theirs", "theirs", null);
    issue("server", "ours", ours);
    issue("friend", "ours", ours);
    issue("stranger", "theirs", theirs);
  }

  @Test
  void aClientMustTrustTheServersAuthority() throws Exception {
    try (Replica server = new Replica(inFolder(SERVER))) {
      assertThat(solve(server.address, "--tls-ca @ours.pem").out()).isEqualTo("6 steps\n");
      String list = server.address + "," + server.address;
      assertThat(solve(list, "--tls-ca @ours.pem").out()).isEqualTo("6 steps\n");
      solve(server.address, "--tls-ca @theirs.pem").assertFailed(3, "UNAVAILABLE");
      solve(server.address, "").assertFailed(3, "UNAVAILABLE");
    }
  }

  @Test
  void mutualTlsAdmitsOnlyClientsOfItsAuthority() throws Exception {
    try (Replica server = new Replica(inFolder(SERVER + " --tls-client-ca @ours.pem"))) {
      String as = "--tls-ca @ours.pem --tls-cert @%1$s.pem --tls-key @%1$s.key";
      assertThat(solve(server.address, as.formatted("friend")).out()).isEqualTo("6 steps\n");
      solve(server.address, as.formatted("stranger")).assertFailed(3, "UNAVAILABLE");
      solve(server.address, "--tls-ca @ours.pem").assertFailed(3, "UNAVAILABLE");
    }
  }

  @Test
  void wrongFilesAreRefusedAtTheStart() throws Exception {
    String serve = "serve --port 0 ";
    Jar.run(inFolder(serve + "--tls-client-ca @ours.pem")).assertFailed(2, "--tls-cert");
    Jar.run(inFolder(serve + "--tls-cert @server.pem --tls-key @server.pem"))
        .assertFailed(2, "key");
  }

  private static Jar.Result solve(String target, String options) throws Exception {
    return Jar.run(inFolder("solve 3 5 --target 4 --summary --server " + target + " " + options));
  }

  private static String inFolder(String arguments) {
    return arguments.replace("@", folder + "/");
  }

  /** Writes NAME.pem and NAME.key. Without an issuer's keys, it is an authority. */
  @SuppressWarnings("JavaUtilDate") // The certificate builder takes nothing else.
  private static KeyPair issue(String name, String issuer, KeyPair issuerKeys) throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
    generator.initialize(256);
    KeyPair keys = generator.generateKeyPair();
    GeneralName loopback = new GeneralName(GeneralName.iPAddress, "127.0.0.1");
    X509CertificateHolder certificate =
        new JcaX509v3CertificateBuilder(
                new X500Name("CN=" + issuer),
                BigInteger.valueOf(name.hashCode()).abs(),
                Date.from(Instant.now().minusSeconds(60)),
                Date.from(Instant.now().plus(Duration.ofDays(1))),
                new X500Name("CN=" + name),
                keys.getPublic())
            .addExtension(
                Extension.basicConstraints, true, new BasicConstraints(issuerKeys == null))
            .addExtension(Extension.subjectAlternativeName, false, new GeneralNames(loopback))
            .build(
                new JcaContentSignerBuilder("SHA256withECDSA")
                    .build((issuerKeys == null ? keys : issuerKeys).getPrivate()));
    writePem(name + ".pem", "CERTIFICATE", certificate.getEncoded());
    writePem(name + ".key", "PRIVATE KEY", keys.getPrivate().getEncoded());
    return keys;
  }

  private static void writePem(String file, String type, byte[] content) throws IOException {
    String body = Base64.getMimeEncoder().encodeToString(content);
    Files.writeString(
        folder.resolve(file),
        "-----BEGIN %1$s-----\n%2$s\n-----END %1$s-----\n".formatted(type, body));
  }
}
