package dev.fermata.runtime.cli;

import dev.fermata.runtime.file.Xml;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Results in the XML form that build servers read. */
record JUnitReport(List<Case> cases) {
    /** One test case, which has passed if it has no failures. */
    record Case(String name, double seconds, List<String> failures) {}

    String toXml() {
        return String.format(
                Locale.ROOT,
                """
                <?xml version="1.0" encoding="UTF-8"?>
                <testsuite name="fermata replay" tests="%d" failures="%d">
                %s</testsuite>
                """,
                cases.size(),
                cases.stream().filter(each -> !each.failures().isEmpty()).count(),
                cases.stream().map(JUnitReport::element).collect(Collectors.joining()));
    }

    private static String element(Case result) {
        String failure = result.failures().isEmpty()
                ? ""
                : "<failure message=\"" + Xml.escaped(result.failures().get(0)) + "\">"
                        + result.failures().stream().map(Xml::escaped).collect(Collectors.joining("\n")) + "</failure>";
        return String.format(
                Locale.ROOT,
                "  <testcase classname=\"replay\" name=\"%s\" time=\"%.3f\">%s</testcase>\n",
                Xml.escaped(result.name()),
                result.seconds(),
                failure);
    }
}
