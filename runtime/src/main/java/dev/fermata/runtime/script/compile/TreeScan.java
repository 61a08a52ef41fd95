package dev.fermata.runtime.script.compile;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.probe.SourceLine;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Walks the syntax tree of each class as soon as the compiler has resolved its names and types. */
abstract class TreeScan extends TreePathScanner<@Nullable Void, @Nullable Void> implements TaskListener {
    final Trees trees;

    TreeScan(JavacTask task) {
        trees = Trees.instance(task);
    }

    @Override
    public final void finished(TaskEvent event) {
        TreePath type = event.getKind() == TaskEvent.Kind.ANALYZE ? trees.getPath(event.getTypeElement()) : null;
        if (type != null) {
            scan(type, null);
        }
    }

    /** The line on which a part of the present file begins. */
    final SourceLine lineOf(Tree tree) {
        CompilationUnitTree unit = getCurrentPath().getCompilationUnit();
        long start = Math.max(0, trees.getSourcePositions().getStartPosition(unit, tree));
        return new SourceLine(
                Path.of(unit.getSourceFile().toUri()), (int) unit.getLineMap().getLineNumber(start));
    }

    final Message warning(Tree tree, String text) {
        SourceLine place = lineOf(tree);
        return Message.warning(text).at(place.file(), place.line());
    }
}
