"""Workbooks and archives, made to order."""

import io
import zipfile

from openpyxl import Workbook


def workbook(*rows, **later_sheets):
    book, file = Workbook(), io.BytesIO()
    for title, lines in {"": rows, **later_sheets}.items():
        sheet = book.create_sheet(title) if title else book.active
        for row in lines:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in parts.items():
            archive.writestr(name, contents)
    return file.getvalue()


def with_rows(xml, shared="x"):
    """A workbook of one result, followed by rows as raw XML. It has one shared string."""
    with zipfile.ZipFile(io.BytesIO(workbook(["date", "A", "B"], ["2026-01-01", 1, 2]))) as book:
        parts = {name: book.read(name).decode() for name in book.namelist()}
    sheet, strings = "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"
    number = parts[strings].count("<si>")
    parts[strings] = parts[strings].replace("</sst>", f"<si><t>{shared}</t></si></sst>")
    xml = xml.replace("<shared/>", f'<c t="s"><v>{number}</v></c>')
    parts[sheet] = parts[sheet].replace("</sheetData>", f"{xml}</sheetData>")
    return zipped(parts)
