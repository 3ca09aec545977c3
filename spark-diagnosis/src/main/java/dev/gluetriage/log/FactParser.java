package dev.gluetriage.log;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one exception's facts. */
final class FactParser {
  private static final Pattern JVM_TYPE =
      Pattern.compile(
          "(?:javax?|jdk|sun|scala|org|com|io|net|software|oracle|shade\\w*+|[a-z]{2})\\.");
  private static final Pattern OS_ERROR =
      Pattern.compile(
          "(?:OS|IO|Permission|File\\w+|Connection\\w*|BrokenPipe|Timeout|gai)[Ee]rror");
  private static final Pattern AWS_TYPE =
      Pattern.compile("\\.services\\.\\w++\\.model\\.|^botocore\\.errorfactory\\.");
  private static final Pattern S3_OPERATION =
      Pattern.compile("\\w+Objects?(?:V2)?|\\w+Bucket\\w*+|\\w+MultipartUpload|UploadPart\\w*+");

  /** A name with a capital inside it, which is no plain word. */
  private static final Pattern NAME =
      Pattern.compile(
          "(?<![\\w/.$=-])(?:[a-z_][\\w$]*+\\.)*+_?[A-Z][a-z0-9]*+[A-Z_][\\w$]*+(?:\\.[A-Z][\\w$]*+)?");

  /** A database's client ran out of this job's memory while it held the rows. */
  private static final Pattern CLIENT_MEMORY =
      Pattern.compile("out of memory (?:for query result|retrieving query results)");

  /** How an exception's text reached the log. */
  enum Voice {
    /** Its own process reported it. */
    DIRECT,
    /** It is in the free text of another exception. */
    QUOTED,
    /** It is in what a server sent back. */
    REMOTE
  }

  private final Map<Fact, Set<String>> stated = new EnumMap<>(Fact.class);
  private final Map<Fact, Set<String>> mentioned = new EnumMap<>(Fact.class);
  private final String type;
  private final String text;
  private final String message;
  private final Voice voice;
  private final QuotedData data;
  private final @Nullable Owner ofType;
  private final @Nullable Owner ofMessage;
  private final @Nullable Owner ofFrames;

  /**
   * Takes the message up to the next exception that is folded into it.
   *
   * @param ofFrames who owns the frame that threw it
   * @param sender who sent the text that it stands in, if a server did
   */
  FactParser(
      String type, String message, @Nullable Owner ofFrames, Voice voice, @Nullable Owner sender) {
    this.type = type;
    this.message = Trace.inOneLine(message);
    this.text = Trace.inOneLine(Trace.text(type, message));
    this.voice = voice;
    this.data = new QuotedData(text);
    boolean scripts =
        !type.isEmpty() && !JVM_TYPE.matcher(type).lookingAt() && Owner.ofType(type).isEmpty();
    this.ofMessage =
        sender != null
            ? sender
            : Owner.ofMessage(this.message)
                .filter(owner -> scripts || owner != Owner.OTHER_SYSTEM)
                .orElse(null);
    // Glue drops the package, and an exception of AWS's is named after the code in its message.
    boolean namedAfterCode =
        ofMessage == Owner.AWS
            && !type.isEmpty()
            && (type.startsWith("Amazon")
                || message.contains("(" + type + ")")
                || message.contains("Error Code: " + type));
    this.ofType = Owner.ofType(type).orElse(namedAfterCode ? Owner.AWS : null);
    this.ofFrames = ofFrames;
  }

  ErrorFacts parse() {
    addType(type, true);
    addOwner(ofType, true);
    addOwner(ofType == null ? ofFrames : null, true);
    // Anyone may write of a status or of SFTP, where the other signatures are products' own.
    boolean anyones = ofMessage == Owner.HTTP || ofMessage == Owner.FILE_SERVER;
    addOwner(ofMessage, ofType == null && !isFreeText() && !anyones);
    if (AWS_TYPE.matcher(type).find() && !simpleName().matches("(?:Amazon)?S3Exception")) {
      add(Fact.AWS_CODE, simpleName(), true);
    }
    Codes.find(
        text,
        (fact, value, start, end) -> {
          if (ofType != null || !data.holds(start, end)) {
            add(fact, value, states(fact, start));
          }
        });
    if ((type.startsWith("java.") || ofType == Owner.SPARK) && sender().isEmpty()) {
      Codes.errnoOf(message).ifPresent(errno -> add(Fact.ERRNO, errno, true));
    }
    for (MatchResult name : NAME.matcher(text).results().toList()) {
      if (!data.holds(name.start(), name.end())) {
        addType(name.group(), false);
        add(Fact.ERROR_CLASS, name.group(), false);
        add(Fact.AWS_CODE, name.group().replaceFirst("^(?:[a-z_]\\w*+\\.)++", ""), false);
      }
    }
    return new ErrorFacts(stated, mentioned, Math.max(1, text.length()), data, isRemote());
  }

  /** The voice of the exceptions that its message holds. Call {@link #parse} first. */
  Voice voiceWithin() {
    return isRemote() ? Voice.REMOTE : isFreeText() ? Voice.QUOTED : voice;
  }

  /** The server whose message this is. */
  Optional<Owner> sender() {
    return Stream.of(ofType, ofMessage, ofType == null ? ofFrames : null)
        .filter(owner -> owner != null && owner.isRemote())
        .findFirst();
  }

  /** Whether the lines after its first are still its message, where in a JVM they are causes. */
  boolean isPython() {
    return !type.isEmpty() && !JVM_TYPE.matcher(type).lookingAt() && ofType != Owner.SPARK;
  }

  /** A script may put anything into its own exceptions and Python's. */
  private boolean isFreeText() {
    return isPython() && ofType == null;
  }

  private boolean isRemote() {
    if (voice == Voice.REMOTE) {
      return true;
    }
    boolean local =
        type.endsWith("MemoryError")
            || stated.containsKey(Fact.ERRNO)
            || CLIENT_MEMORY.matcher(message).find();
    boolean awsReplied =
        (ofType == Owner.AWS || ofMessage == Owner.AWS)
            && Stream.of(Fact.HTTP_STATUS, Fact.AWS_OPERATION)
                .anyMatch(fact -> stated.containsKey(fact) || mentioned.containsKey(fact));
    return !local && (awsReplied || sender().isPresent());
  }

  /** Whether a code in its message is of a sort that this exception would itself report. */
  private boolean states(Fact fact, int start) {
    if (fact == Fact.ERRNO) {
      return OS_ERROR.matcher(simpleName()).matches() && start == type.length() + ": ".length();
    }
    if (isFreeText()) {
      return fact == Fact.ERROR_CLASS && type.startsWith("PySpark");
    }
    if (ofType == Owner.HTTP || ofType == Owner.FILE_SERVER) {
      return fact == Fact.HTTP_STATUS && !stated.containsKey(fact);
    }
    return true;
  }

  private void addType(String name, boolean isOwn) {
    for (String rest = name;
        !rest.isEmpty();
        rest = rest.contains(".") ? rest.substring(rest.indexOf('.') + 1) : "") {
      put(Fact.TYPE, rest, isOwn);
    }
  }

  private void addOwner(@Nullable Owner owner, boolean isOwn) {
    if (owner != null) {
      put(Fact.THROWN_BY, owner.id(), isOwn);
    }
  }

  private void add(Fact fact, String value, boolean isOwn) {
    // Spark borrows SQL's states, and uses those of constraints and connections for other things.
    if (fact == Fact.SQL_STATE && ofType == Owner.SPARK && !value.matches("(?:42|22|0A).*")) {
      return;
    }
    put(fact, fact == Fact.AWS_SERVICE ? value.toLowerCase(Locale.ROOT) : value, isOwn);
    if (fact == Fact.ERROR_CLASS && value.contains(".")) {
      put(fact, value.substring(0, value.indexOf('.')), isOwn);
    } else if (fact == Fact.AWS_CODE && value.endsWith("Exception")) {
      put(fact, value.substring(0, value.length() - "Exception".length()), isOwn);
    } else if (fact == Fact.AWS_OPERATION && S3_OPERATION.matcher(value).matches()) {
      put(Fact.AWS_SERVICE, "s3", isOwn);
    }
  }

  private void put(Fact fact, String value, boolean isOwn) {
    (isOwn && voice == Voice.DIRECT ? stated : mentioned)
        .computeIfAbsent(fact, unused -> new HashSet<>())
        .add(value);
  }

  private String simpleName() {
    return type.substring(type.lastIndexOf('.') + 1);
  }
}
