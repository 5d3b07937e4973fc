#include "write/page/aside.h"

#include "draw/style.h"

typedef struct mc_aside {
    mc_document part;
    mc_part_writer *write;
    const void *context;
    const mc_style *style;
    size_t offset; /* in the page */
    mc_ticket *ticket;
} aside;

static bool write_part(mc_arena *arena, void *context, mc_error *error) {
    (void)arena, (void)error;
    aside *self = context;
    const mc_style *before = mc_style_use(self->style);
    self->write(&self->part, self->context);
    mc_style_use(before);
    return true;
}

static void put_in_place(mc_document *page, const aside *done) {
    mc_text_insert(&page->out, done->offset, mc_text_str(&done->part.out));
    MC_EACH (aside *, later, page->asides) {
        (*later)->offset += done->part.out.size;
    }
    mc_arena_free(done->part.arena);
}

void mc_page_add_aside(mc_document *page, mc_part_writer *write, const void *context, size_t size) {
    mc_arena *arena = mc_arena_child(page->arena);
    aside *self = MC_NEW(arena, aside);
    *self = (aside){
        {.arena = arena, .medium = MC_PAGE, .theme = page->theme, .out = mc_text_new(arena)},
        write,
        mc_duplicate(arena, context, 1, size),
        mc_style_now(),
        .offset = page->out.size};
    if (page->crew) {
        MC_PUSH(page->arena, page->asides, self);
        self->ticket = mc_crew_add(page->crew, (mc_job){write_part, arena, self});
    } else {
        write(&self->part, context);
        put_in_place(page, self);
    }
}

bool mc_page_collect(mc_document *page, size_t count, mc_error *error) {
    for (; count; count--) {
        const aside *first = page->asides.items[0];
        if (!mc_crew_await(page->crew, first->ticket, error)) {
            return false;
        }
        memmove(page->asides.items, page->asides.items + 1, --page->asides.count * sizeof(aside *));
        put_in_place(page, first);
    }
    return true;
}
