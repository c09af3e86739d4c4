"""A notebook in a JupyterLab page, worked as a user works it: by menus, keys and clicks."""

import re

from playwright.sync_api import expect

PATIENCE = 120_000
# Insert, Markdown, cut, delete, restart, merge and move.
COMMAND_KEYS = [*"amxdd00", "Control+Backspace", "Control+Shift+ArrowDown"]


class Notebook:
    def __init__(self, page):
        self.page = page
        self.panel = page.locator(".jp-NotebookPanel:has(.jp-Notebook:visible)")
        self.start_buttons = self.panel.locator(".ww-start")
        self.cells = self.panel.locator(".jp-Cell")

    def ready(self):
        self._idle()
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0, timeout=PATIENCE)
        expect(self.page.locator("#filebrowser")).to_be_hidden()
        return self

    def _idle(self):
        # The toolbar hides its light on a narrow screen, and the status bar never does.
        status = self.page.locator("#jp-main-statusbar")
        expect(status).to_contain_text("| Idle", timeout=PATIENCE)

    def menu(self, title, *items):
        """Choose from the menu bar: `menu("Edit", "Clear Outputs of All Cells")`."""
        bar = self.page.locator("#jp-MainMenu .lm-MenuBar-item:visible")
        if title in bar.all_inner_texts():
            bar.get_by_text(title, exact=True).click()
        else:
            bar.last.click()
            items = (title, *items)
        for item in items:
            self.page.locator(".lm-Menu").get_by_text(item, exact=True).click()

    def run_all(self):
        self.menu("Run", "Run All Cells")
        return self.has_run()

    def start(self, index=0):
        """Press Start on the still picture of a widget."""
        self.start_buttons.nth(index).click()
        expect(self.start_buttons).to_have_count(0, timeout=30_000)
        return self.has_run()

    def has_run(self):
        running = self.panel.locator(".jp-InputPrompt", has_text="*")
        # Patience is for each cell, or a long notebook on a busy machine would pass for a hang.
        while left := running.count():
            expect(running).not_to_have_count(left, timeout=PATIENCE)
        errors = self.panel.locator("[data-mime-type='application/vnd.jupyter.stderr']")
        assert not errors.count(), errors.all_inner_texts()
        return self

    def new_cell(self):
        """Add a last cell, and click in it to type."""
        cell = self.cells.nth(self.cells.count())
        self.panel.locator(".jp-Notebook-footer").click()
        cell.locator(".cm-content").click()
        return cell

    def evaluate(self, code, refused=False):
        """Run `code` in a new last cell, delete the cell, and return the text of its output.
        Like any typing in a cell, it scrolls the page and takes the focus."""
        count = self.cells.count()
        cell = self.new_cell()
        self.page.keyboard.insert_text(code)
        self.page.keyboard.press("Control+Enter")
        expect(cell.locator(".jp-InputPrompt")).to_have_text(re.compile(r"\d"), timeout=PATIENCE)
        self._idle()
        output = "".join(cell.locator(".jp-OutputArea-output").all_text_contents()).strip()
        assert cell.locator("[data-mime-type$='stderr']").count() == refused, output
        self.menu("Edit", "Delete Cell")
        expect(self.cells).to_have_count(count)
        return output

    def save(self):
        with self.page.expect_response(is_save, timeout=PATIENCE):
            self.menu("File", "Save Notebook")
        return self

    def reload(self):
        """With no save first."""
        self.page.reload()
        return self.ready()

    def restart_kernel(self):
        self.menu("Kernel", "Restart Kernel…")
        with self.page.expect_response(re.compile("/restart"), timeout=PATIENCE):
            self.page.locator(".jp-Dialog .jp-mod-accept").click()
        return self.ready()

    def second_tab(self):
        """The same address in another tab of the same browser."""
        tab = self.page.context.new_page()
        tab.goto(self.page.url)
        return Notebook(tab).ready()

    def close_and_come_back(self):
        """Close the tab with no save, and open its address in a new one."""
        address, tab = self.page.url, self.page.context.new_page()
        self.page.close()
        tab.goto(address)
        return Notebook(tab).ready()


def is_save(response):
    return response.request.method == "PUT" and "/api/contents/" in response.url
