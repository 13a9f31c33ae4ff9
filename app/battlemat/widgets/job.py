"""Long work on another thread, so that the windows stay alive."""

import threading
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from battlemat.widgets.plain import button, column, label, row, styled
from battlemat_core.refusal import Refusal

Progress = Callable[[float], object]
QUIET_MS = 250  # work that is done by then shows no progress


class _CalledOff(Exception):
    pass


class Job(QObject):
    progressed = Signal(int)  # per cent
    done = Signal(object)  # with the result, or a `Refusal`
    _ended = Signal(object)

    def __init__(self, work: Callable[[Progress], object]) -> None:
        # Without a parent, a job that is called off is destroyed by its own thread, which crashes Qt.
        super().__init__(QCoreApplication.instance())
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._work, self._called_off, self._percent = work, False, -1
        self._ended.connect(self._deliver)

    def start(self) -> None:
        self._thread.start()

    def call_off(self) -> None:
        self._called_off = True

    def _report(self, share: float) -> None:
        if self._called_off:
            raise _CalledOff
        if (percent := int(100 * share)) > self._percent:
            self._percent = percent
            self.progressed.emit(percent)

    def _run(self) -> None:
        try:
            result = self._work(self._report)
        except Exception as error:
            result = error
        self._ended.emit(result)

    def _deliver(self, result: object) -> None:
        self._thread.join()
        self.deleteLater()
        if self._called_off:
            return
        is_fault = isinstance(result, Exception) and not isinstance(result, Refusal)
        self.done.emit(Refusal("bad_file", "failed", problem=repr(result)) if is_fault else result)


class JobBar(QFrame):
    """Shows one job at a time over its parent. Starting another, or closing the window, calls it off."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        styled(self, "float")
        self.job: Job | None = None
        self._title, self.bar = label(), QProgressBar()
        self.bar.setTextVisible(False)
        self.bar.setFixedSize(260, 8)
        self.setLayout(
            column(
                self._title, row(self.bar, button(self.tr("Cancel"), self.call_off), gap=12), margin=(14, 10)
            )
        )
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._appear)
        self.hide()

    def run(self, title: str, work: Callable[[Progress], object], then: Callable[[object], object]) -> None:
        self.call_off()
        self._title.setText(title)
        self.bar.setValue(0)
        self.job = Job(work)
        self.job.progressed.connect(self.bar.setValue)
        self.job.done.connect(self.call_off)
        self.job.done.connect(then)
        self.window().installEventFilter(self)
        self._timer.start(QUIET_MS)
        self.job.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close:
            self.call_off()
        return False

    def _appear(self) -> None:
        self.adjustSize()
        self.move(self.parentWidget().rect().center() - self.rect().center())
        self.show()
        self.raise_()

    def call_off(self) -> None:
        if self.job:
            self.job.call_off()
            self.window().removeEventFilter(self)
        self.job = None
        self._timer.stop()
        self.hide()
