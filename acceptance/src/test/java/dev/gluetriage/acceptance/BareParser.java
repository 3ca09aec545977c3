package dev.gluetriage.acceptance;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import java.io.File;
import java.io.IOException;

/** The least that reading an export can take: its parser goes through it, and nothing is kept. */
public final class BareParser {
  private BareParser() {}

  /** Takes JSON or CSV, and a file. */
  public static void main(String[] args) throws IOException {
    JsonFactory factory = args[0].equals("CSV") ? new CsvFactory() : new JsonFactory();
    long tokens = 0;
    try (JsonParser parser = factory.createParser(new File(args[1]))) {
      while (parser.nextToken() != null) {
        tokens++;
      }
    }
    System.out.println(tokens + " tokens");
  }
}
