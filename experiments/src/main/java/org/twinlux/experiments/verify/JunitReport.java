package org.twinlux.experiments.verify;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.twinlux.core.AtomicFiles;
import org.twinlux.core.Names;

/** A run's checks as JUnit XML. An inconclusive one is an error, since CI servers show a skipped test as green. */
public final class JunitReport {
    private JunitReport() {}

    public static void write(Path file, String suite, List<Check> checks) {
        AtomicFiles.write(file, out -> {
            try {
                XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
                xml.writeStartDocument("UTF-8", "1.0");
                xml.writeStartElement("testsuite");
                xml.writeAttribute("name", suite);
                xml.writeAttribute("tests", Integer.toString(checks.size()));
                xml.writeAttribute("failures", count(checks, Verdict.FAIL));
                xml.writeAttribute("errors", count(checks, Verdict.INCONCLUSIVE));
                for (Check check : checks) {
                    testCase(xml, suite, check);
                }
                xml.writeEndDocument();
                xml.close();
            } catch (XMLStreamException e) {
                throw new IOException(e.getMessage(), e);
            }
        });
    }

    private static void testCase(XMLStreamWriter xml, String suite, Check check) throws XMLStreamException {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", suite);
        xml.writeAttribute("name", check.title().replaceAll("\\p{Cntrl}", " "));
        xml.writeAttribute(
                "time", String.format(Locale.ROOT, "%.3f", check.result().seconds()));
        if (check.verdict() == Verdict.PASS) {
            xml.writeStartElement("system-out");
        } else {
            xml.writeStartElement(check.verdict() == Verdict.FAIL ? "failure" : "error");
            xml.writeAttribute("message", Names.of(check.verdict()));
        }
        xml.writeCharacters(Summary.text(check));
        xml.writeEndElement();
        xml.writeEndElement();
    }

    private static String count(List<Check> checks, Verdict verdict) {
        return Long.toString(
                checks.stream().filter(check -> check.verdict() == verdict).count());
    }
}
