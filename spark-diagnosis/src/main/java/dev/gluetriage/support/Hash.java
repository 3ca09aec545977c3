package dev.gluetriage.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** A short name for some texts. Stored keys are made of it, so it never changes. */
public final class Hash {
  private Hash() {}

  /** 64 bits of SHA-256. */
  public static String of(String... parts) {
    try {
      byte[] text = String.join("\n", parts).getBytes(UTF_8);
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text), 0, 8);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
