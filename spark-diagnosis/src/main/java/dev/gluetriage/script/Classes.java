package dev.gluetriage.script;

import dev.gluetriage.script.Value.Code;
import dev.gluetriage.script.Value.Members;
import dev.gluetriage.script.Value.Opaque;
import dev.gluetriage.script.Value.OwnClass;
import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.Node.Form;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Finds the members of the script's own classes and objects. */
final class Classes {
  /** The variable by which a method knows its class, for {@code super()}. */
  static final String OWN_CLASS = "__class__";

  private static final int MAX_TYPES = 50;

  private Classes() {}

  /** All that a class with these bases inherits from, in the order in which Python looks there. */
  static List<Value> ancestors(List<Value> bases) {
    List<Value> line = new ArrayList<>();
    bases.forEach(
        base -> line.addAll(base instanceof OwnClass own ? own.withAncestors() : List.of(base)));
    // A base that several classes share comes after them all.
    Collections.reverse(line);
    List<Value> once = new ArrayList<>();
    line.stream()
        .filter(one -> once.stream().noneMatch(other -> isSame(one, other)))
        .forEach(once::add);
    Collections.reverse(once);
    return once.subList(0, Math.min(once.size(), MAX_TYPES));
  }

  /** {@link Opaque#ABSENT} if it has none. A method is not yet bound. */
  static Value inherited(List<Value> types, String name) {
    Value found = Opaque.ABSENT;
    for (Value type : types) {
      if (type instanceof OwnClass own) {
        found = found.orElse(own.members().variables.get(name));
      }
    }
    return found;
  }

  /** A member of a class, as its object or the class itself gives it. */
  static Value bound(Value member, Value through) {
    if (!(member instanceof Code method)) {
      return member;
    }
    Value type = through instanceof Members object ? object.types().get(0) : through;
    return isDecorated(method, "classmethod")
        ? method.with(List.of(type), method.named())
        : through instanceof Members && !isDecorated(method, "staticmethod")
            ? method.with(List.of(through), method.named())
            : method;
  }

  /** Whether a base class leaves the object's methods to the script to call. */
  static boolean callsNothing(Value base) {
    return base instanceof OwnClass
        || (base instanceof Opaque library
            && library.nature().isData()
            && !library
                .path()
                .matches("(?:logging|threading|multiprocessing|json|argparse|html|xml)\\..*"));
  }

  static boolean isSetter(Node decorator) {
    return decorator.name().matches("setter|deleter");
  }

  static boolean isProperty(Value member) {
    return member instanceof Code method && isDecorated(method, "(?:cached_)?property");
  }

  /** The methods that Python calls with no call in sight, such as {@code __exit__}. */
  static Stream<Code> implicit(Members object) {
    return Values.only(OwnClass.class, object.types().stream())
        .flatMap(type -> type.members().variables.all().entrySet().stream())
        .filter(
            member -> member.getKey().matches("__(?!(?:init|post_init|call)__)\\w+__|.* setter"))
        .map(member -> bound(member.getValue(), object))
        .filter(Code.class::isInstance)
        .map(Code.class::cast);
  }

  /** The names of a data class's fields, in the order of its constructor's parameters. */
  static List<String> fields(List<Value> types) {
    List<Value> basesFirst = new ArrayList<>(types);
    Collections.reverse(basesFirst);
    return Values.only(OwnClass.class, basesFirst.stream())
        .flatMap(type -> type.node().child(1).children().stream())
        .filter(member -> member.form() == Form.ASSIGN)
        .map(field -> field.child(0).name())
        .distinct()
        .toList();
  }

  static boolean isSame(Value one, Value other) {
    return (one instanceof OwnClass type && other instanceof OwnClass another)
        ? type.members().equals(another.members())
        : one.equals(other);
  }

  private static boolean isDecorated(Code method, String decorator) {
    return method.node().childrenFrom(2).anyMatch(name -> name.name().matches(decorator));
  }
}
