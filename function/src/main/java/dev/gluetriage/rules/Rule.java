package dev.gluetriage.rules;

import com.google.re2j.Pattern;
import dev.gluetriage.evidence.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One entry of the catalogue; docs/rules.md describes each field. Patterns are RE2, which matches
 * in linear time.
 */
public record Rule(
    String id,
    Kind kind,
    Rank rank,
    Confidence confidence,
    @Nullable String cause,
    List<Place> where,
    List<Pattern> match,
    List<Pattern> unless,
    List<Pattern> context,
    List<Pattern> extract,
    Template summary,
    List<FixSpec> fixes,
    List<String> wontHelp,
    List<String> examples,
    List<String> nearMisses) {}
