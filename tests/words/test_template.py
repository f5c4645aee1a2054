"""The template lists every sentence."""

import ast
import io

from babel.messages.pofile import read_po

from words.template import TEMPLATE, make_template, source_files


def test_the_template_is_up_to_date(capsys):
    is_current = TEMPLATE.read_text(encoding="utf-8") == make_template(source_files()).decode()
    assert is_current, "A sentence has changed. Run `uv run python -m words.template` and commit the result."
    assert capsys.readouterr().err == "", "Work out a part that is an f-string before the call."


def test_the_template_does_not_change_when_code_moves(tmp_path):
    before, after = tmp_path / "before.py", tmp_path / "after.py"
    before.write_text('words("One")\n# Translators: A number.\nmark("Two")\n')
    after.write_text('\n\n# Translators: A number.\nTWO = mark("Two")\nscene.words("One")\n')
    assert make_template([before]) == make_template([after])
    assert b'#. A number.\nmsgid "Two"' in make_template([after])


def unlisted_sentences(files):
    """Calls whose sentence the template lacks or garbles, found with Python's parser in place of Babel's."""
    listed = {(message.context, message.id) for message in read_po(io.BytesIO(make_template(files)))}
    for file in files:
        tree = ast.parse(file.read_text(encoding="utf-8"))
        # Babel sees into an f-string only on some versions of Python.
        hidden = {
            part for node in ast.walk(tree) if isinstance(node, ast.JoinedStr) for part in ast.walk(node)
        }
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
            match getattr(call.func, "attr", getattr(call.func, "id", "")), call.args:
                case "words" | "mark", [ast.Constant(sentence)]:
                    key = None, sentence
                case "plural", [ast.Constant(one), ast.Constant(many), *_]:
                    key = None, (one, many)
                case "in_context", [ast.Constant(context), ast.Constant(sentence)]:
                    key = context, sentence
                case "words" | "mark" | "plural" | "in_context", arguments if any(
                    map(_is_built, arguments[:2])
                ):
                    key = None
                case _:
                    continue
            if key not in listed or call in hidden:
                yield f"{file}:{call.lineno}"


def _is_built(argument):
    """Whether a sentence is put together or chosen inside the call."""
    parts = [getattr(argument, name, None) for name in ("left", "right", "body", "orelse")]
    return isinstance(argument, ast.JoinedStr) or any(isinstance(part, ast.Constant) for part in parts)


def test_every_sentence_in_the_code_reaches_the_template():
    advice = "Babel cannot read these calls. Give each a literal sentence, and work its parts out beforehand."
    assert list(unlisted_sentences(source_files())) == [], advice


def test_sentences_that_would_not_reach_the_template_are_found(tmp_path):
    file = tmp_path / "screen.py"
    file.write_text(
        'words("Fine, {name}", name=words.plural("{n} cat", "{n} cats", n))\n'
        "f\"- {words('Hidden')}\"\n"
        'words("Yes" if sure else "No")\n'
        'words(f"{name} wins")\n'
        'words.plural("{n} cat", "{n} kittens", n)\n'
    )
    assert sorted(unlisted_sentences([file])) == [f"{file}:{line}" for line in (2, 3, 4, 5)]


def test_an_f_string_among_the_parts_draws_a_warning_but_loses_no_sentence(tmp_path, capsys):
    (file := tmp_path / "screen.py").write_text('words("In {channel}", channel=f"<#{number}>")\n')
    assert b'msgid "In {channel}"' in make_template([file])
    assert "Skipping f-string" in capsys.readouterr().err
