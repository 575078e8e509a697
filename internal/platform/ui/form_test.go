package ui

import (
	"bytes"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/tool/problem"
)

func TestAFaultIsTiedToItsField(t *testing.T) {
	form := NewForm()
	form.Set("customer.name", `"<b>`)
	if form.Refuse(errors.New("the disk is full")) || form.Refuse(problems.Unavailable("Later.")) {
		t.Error("the server's own failure was put to the person")
	}
	form.Refuse(problems.InvalidArguments("No.").WithFaults(problem.Fault{Path: "/customer/name", Expected: "a name"}))
	var html strings.Builder
	if err := form.Input(Field{Name: "customer.name", Label: "Name", Hint: "In full."}).Render(t.Context(), &html); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`value="&#34;&lt;b&gt;"`, `aria-invalid="true"`, `aria-describedby="f-customer.name-hint f-customer.name-error"`, `id="f-customer.name-error">Expected a name.`,
	} {
		if !strings.Contains(html.String(), want) {
			t.Errorf("want %s in %s", want, &html)
		}
	}
}

func TestAFormWithAFileIsReadWithinItsLimit(t *testing.T) {
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	file, err := parts.CreateFormFile("sheet", "customers.csv")
	if err == nil {
		_, err = io.WriteString(file, strings.Repeat("x", 2000))
	}
	if err := errors.Join(err, parts.WriteField("note", "a\r\nb"), parts.Close()); err != nil {
		t.Fatal(err)
	}
	read := func(limit int) (*http.Request, *Form, error) {
		r := httptest.NewRequest(http.MethodPost, "/?note=query", bytes.NewReader(body.Bytes()))
		r.Header.Set("Content-Type", parts.FormDataContentType())
		form, err := ReadForm(httptest.NewRecorder(), r, int64(limit))
		return r, form, err
	}
	r, form, err := read(body.Len())
	if err != nil || form.Get("note") != "a\nb" || r.MultipartForm.File["sheet"][0].Size != 2000 {
		t.Errorf("read %v, %v", form, err)
	}
	if _, _, err := read(1024); !errors.Is(err, problems.ErrBodyTooLarge) {
		t.Errorf("past the limit: %v", err)
	}
}

func TestOnlyAPageThatAsksMayLeaveByAForm(t *testing.T) {
	r := httptest.NewRequest(http.MethodGet, "/", nil)
	for request, bound := range map[*http.Request]bool{r: true, FormsMayLeave(r): false} {
		w := httptest.NewRecorder()
		if err := Render(w, request, http.StatusOK, Brand()); err != nil {
			t.Fatal(err)
		}
		if policy := w.Header().Get("Content-Security-Policy"); strings.Contains(policy, "form-action") != bound ||
			!strings.Contains(policy, "frame-ancestors 'none'") {
			t.Errorf("the policy is %s", policy)
		}
	}
}
