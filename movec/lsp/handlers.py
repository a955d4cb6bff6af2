"""What the server does for each message of an editor."""

from collections.abc import Callable
from typing import Any, TypeVar

from lsprotocol import types

from movec.formatter import format_source
from movec.lsp import completion, highlight, hover, problems, rename
from movec.lsp.mentions import in_project
from movec.lsp.places import path_of
from movec.lsp.server import Server
from movec.model.moves import Move
from movec.project.files import identity
from movec.source import MovecError
from movec.text import Language

Handler = TypeVar("Handler", bound=Callable[..., Any])
_HANDLERS: list[tuple[str, object, Callable[..., Any]]] = []


def new_server(flag: Language | None, locale: Language) -> Server:
    server = Server(flag, locale)
    for method, options, handler in _HANDLERS:
        server.feature(method, options)(handler)
    return server


def _on(method: str, options: object = None) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        _HANDLERS.append((method, options, handler))
        return handler

    return register


@_on(types.INITIALIZE)
def _initialize(ls: Server, params: types.InitializeParams) -> None:
    if params.locale:
        ls.locale = "ja" if params.locale.lower().startswith("ja") else "en"
    _take_folders(ls)


@_on(types.INITIALIZED)
def _watch_files(ls: Server, _: types.InitializedParams) -> None:
    offered = ls.client_capabilities.workspace and ls.client_capabilities.workspace.did_change_watched_files
    if offered and offered.dynamic_registration:
        options = types.DidChangeWatchedFilesRegistrationOptions([types.FileSystemWatcher("**/*.{moves,yaml,yml,txt}")])
        watching = types.Registration("movec-files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        ls.client_register_capability(types.RegistrationParams([watching]))


@_on(types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS)
def _folders_changed(ls: Server, params: object) -> None:
    _take_folders(ls)
    _files_changed(ls, params)


def _take_folders(ls: Server) -> None:
    uris = [folder.uri for folder in ls.workspace.folders.values()] or [ls.workspace.root_uri]
    ls.projects.folders = [path for uri in uris if uri and (path := path_of(uri))]


@_on(types.SHUTDOWN)
def _shutdown(ls: Server, _: object) -> None:
    ls.stopped_in_order = True


@_on(types.TEXT_DOCUMENT_DID_OPEN)
@_on(types.TEXT_DOCUMENT_DID_CHANGE)
def _typed(ls: Server, params: types.DidOpenTextDocumentParams | types.DidChangeTextDocumentParams) -> None:
    ls.take(params.text_document.uri)


@_on(types.TEXT_DOCUMENT_DID_CLOSE)
def _closed(ls: Server, params: types.DidCloseTextDocumentParams) -> None:
    if path := path_of(params.text_document.uri):
        ls.uris.pop(identity(path), None)
        ls.projects.close(path)
        ls.check_soon()


@_on(types.TEXT_DOCUMENT_DID_SAVE)
@_on(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def _files_changed(ls: Server, _: object) -> None:
    ls.projects.rescan()
    ls.check_soon()


@_on(types.TEXT_DOCUMENT_HOVER)
def _hover(ls: Server, params: types.HoverParams) -> types.Hover | None:
    if not (view := ls.view(params.text_document)) or not (mention := ls.mention(view, params.position)):
        return None
    text = hover.describe(mention, view, ls.language(view.checked.project))
    return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, text), ls.places.range(mention.span))


@_on(types.TEXT_DOCUMENT_DEFINITION)
def _definition(ls: Server, params: types.DefinitionParams) -> list[types.Location] | None:
    if not (view := ls.view(params.text_document)) or not (mention := ls.mention(view, params.position)):
        return None
    if not (isinstance(mention.target, Move) and mention.target.span):
        return None
    picked = [variant.definition for variant in mention.variants(view.program)] if mention.selector else []
    return [ls.places.location(one.span) for one in dict.fromkeys(picked or view.program.definitions[mention.target])]


@_on(types.TEXT_DOCUMENT_REFERENCES)
def _references(ls: Server, params: types.ReferenceParams) -> list[types.Location] | None:
    if not (view := ls.view(params.text_document)) or not (mention := ls.mention(view, params.position)):
        return None
    everywhere = in_project(view.documents, ls.projects.characters(view), view.program)
    wanted = (one for one in everywhere if params.context.include_declaration or not one.declares)
    spans = sorted((one.span for one in wanted if one.target == mention.target), key=lambda span: span.position)
    return list(map(ls.places.location, spans))


@_on(types.TEXT_DOCUMENT_PREPARE_RENAME)
def _prepare_rename(ls: Server, params: types.PrepareRenameParams) -> types.PrepareRenamePlaceholder | None:
    if not (view := ls.view(params.text_document)) or not (mention := ls.mention(view, params.position)):
        return None
    try:
        span, name = rename.current_name(mention, view)
    except MovecError as error:
        raise ls.refusal(error, view) from None
    return types.PrepareRenamePlaceholder(ls.places.range(span), name)


@_on(types.TEXT_DOCUMENT_RENAME)
def _rename(ls: Server, params: types.RenameParams) -> types.WorkspaceEdit | None:
    if not (view := ls.view(params.text_document)) or not (mention := ls.mention(view, params.position)):
        return None
    try:
        return ls.places.edit(rename.rename(mention, params.new_name, view, ls.projects.characters(view)))
    except MovecError as error:
        raise ls.refusal(error, view) from None


@_on(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=completion.TRIGGERS))
def _complete(ls: Server, params: types.CompletionParams) -> list[types.CompletionItem] | None:
    if not (view := ls.view(params.text_document)) or not view.document:
        return None
    span, offers = completion.complete(view, *ls.places.cursor(view.source, params.position))
    where = ls.places.range(span)
    return [
        types.CompletionItem(label, kind=kind, detail=detail or None, text_edit=types.TextEdit(where, text))
        for label, text, kind, detail in offers
    ]


@_on(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([types.CodeActionKind.QuickFix]))
def _quick_fixes(ls: Server, params: types.CodeActionParams) -> list[types.CodeAction] | None:
    path, only = path_of(params.text_document.uri), params.context.only
    checked = path and ls.projects.checked(path)
    if not (path and checked) or (only and types.CodeActionKind.QuickFix not in only):
        return None
    places, uri = ls.places, params.text_document.uri
    lines = range(params.range.start.line + 1, params.range.end.line + 2)
    here = (one for one in checked.diagnostics if one.span.line in lines and places.uri(one.span.source) == uri)
    return [fix for one in here for fix in problems.quick_fixes(one, places, ls.language(checked.project))]


@_on(types.TEXT_DOCUMENT_FORMATTING)
def _format(ls: Server, params: types.DocumentFormattingParams) -> list[types.TextEdit] | None:
    if not (view := ls.view(params.text_document)) or not view.document:
        return None
    try:
        text = format_source(view.source, view.compiler)
    except MovecError as error:
        raise ls.refusal(error, view) from None
    return [] if text == view.source.text else [types.TextEdit(ls.places.whole(view.source), text)]


@_on(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, types.SemanticTokensLegend(highlight.TYPES, highlight.MODIFIERS))
def _highlight(ls: Server, params: types.SemanticTokensParams) -> types.SemanticTokens | None:
    if not (view := ls.view(params.text_document)) or not view.document:
        return None
    return types.SemanticTokens(highlight.tokens(view, ls.places))


@_on(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
def _outline(ls: Server, params: types.DocumentSymbolParams) -> list[types.SymbolInformation] | None:
    if not (view := ls.view(params.text_document)) or not view.document:
        return None
    places, kind = ls.places, types.SymbolKind.Function
    return [
        types.SymbolInformation(places.location(block.span), block.name, kind, container_name=block.section or None)
        for block in view.document.blocks
        if block.name
    ]
