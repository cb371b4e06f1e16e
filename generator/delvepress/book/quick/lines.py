"""Breaking text into lines, without setting Pango up afresh for each one or shaping the same words twice."""

from operator import itemgetter
from typing import Any

from weasyprint.text import line_break
from weasyprint.text.ffi import ffi, gobject, pango
from weasyprint.text.fonts import get_pango_font_key

ffi.cdef("void *g_object_ref(void *object); void *pango_layout_copy(void *layout);", override=True)

_MOST_REMEMBERED = 4000
_GLYPH_BYTES = ffi.sizeof("PangoGlyphInfo")
_TYPE_PROPERTIES = itemgetter(
    *"""font_family font_size font_style font_stretch font_weight font_kerning font_feature_settings
    font_variant_alternates font_variant_caps font_variant_east_asian font_variant_ligatures
    font_variant_numeric font_variant_position font_variation_settings font_language_override lang direction
    letter_spacing word_spacing text_decoration_line overflow_wrap word_break hyphens
    hyphenate_character hyphenate_limit_chars""".split()  # noqa: SIM905
)
_Layout, _split_first_line, _strut = line_break.Layout, line_break.split_first_line, line_break.strut

Run = tuple[int, float, bytes]
"""Glyphs in one font: the font's key, its size, and Pango's PangoGlyphInfo records."""


class Setting:
    """What is shared by all text that is set in the same way."""

    def __init__(self, style: Any) -> None:
        self.blank = dict(vars(_Layout(style)))
        for own in ("style", "justification_spacing", "max_width"):
            del self.blank[own]
        self.struts: dict[object, Any] = {}
        self.whole: dict[str, Any] = {}
        """The lines made by texts that needed no break."""
        self.broken: dict[object, Any] = {}
        self.fonts: dict[Any, tuple[int, float, Any]] = {}


def setting_of(style: Any) -> Setting:
    try:
        setting: Setting = style.setting
    except AttributeError:
        known = vars(style.font_config).setdefault("settings", {})
        key = repr(_TYPE_PROPERTIES(style))
        setting = style.setting = known.get(key) or known.setdefault(key, Setting(style))
    return setting


class Layout(_Layout):  # type: ignore[misc, valid-type]
    """A copy of its setting's blank layout, which keeps its glyphs so that they need no shaping to be drawn."""

    layout: Any
    runs: list[Run] | None = None

    def setup(self, style: Any) -> None:
        self.__dict__.update(setting_of(style).blank)
        self.style = style
        copy = ffi.cast("PangoLayout *", pango.pango_layout_copy(self.layout))
        self.layout = ffi.gc(copy, gobject.g_object_unref)

    def deactivate(self) -> None:
        if self.runs is None and not self.justification_spacing:
            line, second = self.get_first_line()
            if second is None:
                self.runs = _runs(line, self.style.setting)
        super().deactivate()


def _runs(line: Any, setting: Setting) -> list[Run]:
    runs, run = [], line.runs
    while run:
        font, glyphs = run.data.item.analysis.font, run.data.glyphs
        if font not in setting.fonts:
            key, _, size = get_pango_font_key(font)
            # The font is held so that no other can take its address.
            setting.fonts[font] = key, size, ffi.gc(gobject.g_object_ref(font), gobject.g_object_unref)
        key, size, _ = setting.fonts[font]
        runs.append((key, size, ffi.buffer(glyphs.glyphs, glyphs.num_glyphs * _GLYPH_BYTES)[:]))
        run = run.next
    return runs


def strut(style: Any) -> Any:
    if not style["font_size"]:
        return 0, 0
    struts, height = setting_of(style).struts, style["line_height"]
    return struts.get(height) or struts.setdefault(height, _strut(style))


def split_first_line(
    text: str,
    style: Any,
    context: Any,
    max_width: float | None,
    justification_spacing: float,
    is_line_start: bool = True,
    minimum: bool = False,
) -> Any:
    if justification_spacing or not style["font_size"] or style["block_ellipsis"] != "none" or "\t" in text:
        return _split_first_line(
            text, style, context, max_width, justification_spacing, is_line_start, minimum
        )
    head, newline, rest = text.partition("\n")
    if newline and rest and head and head == head.rstrip() and max_width is not None:
        # A list of words, one to a line: Pango would shape each with the start of the next, then again without.
        layout, length, resume_at, *sizes = split_first_line(
            head, style, context, max_width, 0, is_line_start
        )
        if resume_at is None and layout.text == head and sizes[0] <= max_width:
            return layout, length, length + 1, *sizes
    setting = setting_of(style)
    line = setting.whole.get(text)
    if line and (max_width is None or line[3] <= max_width):
        return line
    key = text, max_width, is_line_start, minimum, style["white_space"], style["hyphenate_limit_zone"]
    if line := setting.broken.get(key):
        return line
    line = _split_first_line(text, style, context, max_width, 0, is_line_start, minimum)
    layout, _, resume_at, width, _, _ = line
    if resume_at is None and layout.text == text and max_width is not None and width <= max_width:
        _remember(setting.whole, text, line)
    else:
        _remember(setting.broken, key, line)
    return line


def _remember(memory: dict[Any, Any], key: object, line: Any) -> None:
    if len(memory) > _MOST_REMEMBERED:
        memory.clear()
    memory[key] = line
